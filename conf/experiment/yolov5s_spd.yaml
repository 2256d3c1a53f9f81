# @package _global_
defaults:
  - yolov5s
  - override /backbone: spd
  - override /neck: pan_spd

neck:
  down: ${backbone.down} # so that backbone.down=spd_first changes all six blocks
