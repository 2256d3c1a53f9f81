# YOLOv3-tiny
type: fpn
widths: [256, 512]
depths: [0, 1]
