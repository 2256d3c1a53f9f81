# @package _global_
defaults:
  - ablation_row1
  - override /backbone: repvgg
