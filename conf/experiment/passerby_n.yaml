# @package _global_
defaults:
  - override /augment: varied
  - override /backbone: compact
  - override /neck: sum
  - override /head: centre

data:
  batch_size: 8
optimizer:
  name: adamw
  lr: 0.008
  momentum: 0.9
  weight_decay: 0.05
  nominal_batch: 8
  warmup_epochs: 1
  warmup_min_batches: 0
  warmup_bias_factor: 0
ema:
  decay: 0.995
  ramp_steps: 1000
