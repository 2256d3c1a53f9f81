# @package _global_
defaults:
  - override /backbone: darknet
  - override /neck: fpn
