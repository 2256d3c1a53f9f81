# @package _global_
defaults:
  - ablation_row3
  - override /anchors: kmeans
