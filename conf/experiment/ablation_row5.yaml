# @package _global_
defaults:
  - ablation_row4
  - override /retinex: ssr
