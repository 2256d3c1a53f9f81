# YOLOv7
defaults:
  - yolov5
  - _self_

assigner: ota
objectness_gain: 0.7
class_gain: 0.3
