# @package _global_
defaults:
  - override /backbone: darknet_tiny
  - override /neck: fpn_tiny
  - override /anchors: coco_tiny
