# @package _global_
defaults:
  - override /backbone: elan
  - override /neck: elan_pan
  - override /head: implicit
  - override /criterion: ota
  - override /anchors: coco_yolov7
