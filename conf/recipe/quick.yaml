# @package _global_
defaults:
  - paper
  - _self_

recipe: quick
data:
  image_size: 320
trainer:
  max_epochs: 30
