# YOLOv8s
defaults:
  - conv
  - _self_

stem: conv3
block: c2f
depths: [1, 2, 2, 1]
