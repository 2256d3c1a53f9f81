# YOLOv7
type: elan
width: 32
strides: null # of the output maps; null is [8, 16, 32]
