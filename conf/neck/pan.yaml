# YOLOv5s
type: pan
block: c3 # c3 or c2f
down: conv # conv, repvgg, spd or spd_first
widths: [128, 256, 512]
depth: 1
