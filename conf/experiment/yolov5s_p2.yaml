# @package _global_
# YOLOv5s with a fourth level at stride 4: the usual remedy for small objects.
defaults:
  - yolov5s
  - override /anchors: coco_p2

backbone:
  strides: ${pyramid_strides:${neck.widths}} # one for each level of the neck, up to 32
neck:
  widths: [64, 128, 256, 512]
criterion:
  level_weights: [4.0, 1.0, 0.25, 0.06]
