# YOLOv3-tiny
type: darknet_tiny
width: 16
strides: null # of the output maps; null is [16, 32]
