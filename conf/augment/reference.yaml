# YOLOv5's default augmentation.
defaults:
  - none
  - _self_

mosaic: 1.0
scale: 0.5
shift: 0.1
hue: 0.015
saturation: 0.7
value: 0.4
flip: 0.5
