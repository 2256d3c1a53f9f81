# YOLOv3
type: fpn
widths: [256, 512, 1024]
depths: [3, 3, 3]
