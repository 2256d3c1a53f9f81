# @package _global_
defaults:
  - ablation_row2
  - override /loss: focal_eiou
