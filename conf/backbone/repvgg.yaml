# YOLOv5-MS, as reconstructed: see docs/models.md
defaults:
  - conv
  - _self_

stem: focus
down: repvgg
widths: [24, 48, 96, 192, 384]
