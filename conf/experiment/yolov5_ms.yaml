# @package _global_
defaults:
  - ablation_row6
