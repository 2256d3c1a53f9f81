# YOLOv5s-SPD
defaults:
  - conv
  - _self_

stem: focus
down: spd # spd_first is the order that the papers word
