# YOLOv7
type: elan_pan
widths: [128, 256, 512]
