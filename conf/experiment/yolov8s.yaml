# @package _global_
defaults:
  - override /backbone: c2f
  - override /neck: pan_c2f
  - override /head: anchor_free
