# @package _global_
defaults:
  - ablation_row5
  - override /attention: se
