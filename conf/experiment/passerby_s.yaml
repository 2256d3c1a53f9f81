# @package _global_
defaults:
  - passerby_n

backbone:
  widths: [16, 32, 64, 128, 192]
  depths: [0, 2, 1, 1]
neck:
  widths: [24, 64, 64, 64]
