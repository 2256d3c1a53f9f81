# @package _global_
# Learns generated scenes in a couple of minutes on a CPU. Not for comparing models.
defaults:
  - paper
  - _self_

recipe: demo
data:
  image_size: 160
trainer:
  max_epochs: 12
optimizer:
  name: adamw
  lr: 0.003
  momentum: 0.9
  nominal_batch: 16
  warmup_epochs: 1
  warmup_min_batches: 0
  warmup_bias_factor: 0
