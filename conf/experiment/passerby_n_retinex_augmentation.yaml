# @package _global_
defaults:
  - passerby_n
  - override /retinex: ssr

retinex:
  use: augmentation
