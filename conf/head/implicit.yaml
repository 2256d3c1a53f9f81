# YOLOv7
defaults:
  - anchor
  - _self_

implicit: true
