# YOLOv3
type: darknet
width: 32
depths: [1, 2, 8, 8, 4]
strides: null # of the output maps; null is [8, 16, 32]
