# @package _global_
# An ImageNet backbone under passerby_n's kind of neck and head.
defaults:
  - override /augment: varied
  - override /backbone: timm
  - override /neck: sum
  - override /head: centre

backbone:
  name: mobilenetv3_large_100.ra_in1k
neck:
  widths: [24, 64, 96, 96]
data:
  batch_size: 16
optimizer:
  name: adamw
  lr: 0.004
  backbone_lr_factor: 0.2
  momentum: 0.9
  weight_decay: 0.05
  nominal_batch: 16
  warmup_epochs: 1
  warmup_min_batches: 0
  warmup_bias_factor: 0
ema:
  decay: 0.995
  ramp_steps: 300
