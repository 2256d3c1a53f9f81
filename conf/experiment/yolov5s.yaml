# @package _global_
defaults:
  - override /backbone: conv
  - override /neck: pan
  - override /head: anchor
