# YOLOv5s-SPD
defaults:
  - pan
  - _self_

down: spd
