# @package _global_
# Table 1 of YOLOv5-MS. What that leaves unsaid follows YOLOv5.
recipe: paper
data:
  image_size: 640
  batch_size: 16 # over all processes
trainer:
  max_epochs: 300
optimizer:
  name: sgd
  lr: 0.01
  momentum: 0.937
  weight_decay: 0.0005
  nominal_batch: 64 # gradients are summed until about this many images have been seen
  schedule: linear
  final_lr_factor: 0.01
  warmup_epochs: 3 # 0 turns warm-up off
  warmup_min_batches: 100
  warmup_momentum: 0.8
  warmup_bias_factor: 10 # biases start at this multiple of lr, and the rest at 0
  clip_norm: 10
ema:
  decay: 0.9999
  ramp_steps: 2000
