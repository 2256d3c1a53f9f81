# @package _global_
defaults:
  - yolov5s
