version: 1
name: ablation_row6
recipe: quick
seed: 0
output_dir: /example/run
init: null
nms_iou: 0.6
backbone:
  type: csp
  stem: focus
  down: repvgg
  block: c3
  widths:
  - 4
  - 4
  - 4
  - 4
  - 16
  depths:
  - 0
  - 0
  - 0
  - 0
attention:
  type: se
  reduction: 16
neck:
  type: pan
  block: c3
  down: conv
  widths:
  - 4
  - 4
  - 4
  depth: 0
head:
  type: anchor
  implicit: false
loss:
  type: eiou
  gamma: 0.5
  normalise: false
criterion:
  type: objectness
  assigner: shape
  max_ratio: 4.0
  box_gain: 0.05
  objectness_gain: 1.0
  class_gain: 0.5
  level_weights:
  - 4.0
  - 1.0
  - 0.4
data:
  format: auto
  classes:
  - person
  split_by: null
  hold_out: []
  train_step: null
  val_step: null
  train_frames: null
  val_frames: null
  root: /example/data
  image_size: 64
  batch_size: 4
  workers: auto
  cache_gb: 2.0
  generated_train: 10
  generated_val: 5
augment:
  mosaic: 0.0
  scale: 0.0
  shift: 0.0
  hue: 0.0
  saturation: 0.0
  value: 0.0
  flip: 0.0
  denoise: 0.0
  brightness_contrast: 0.0
  brightness_limit: 0.2
  contrast_limit: 0.2
  crop: 0.0
  crop_min_area: 0.6
retinex:
  method: ssr
  scales:
  - 80.0
  use: augmentation
  probability: 0.25
anchors:
  sizes: null
  per_level: 3
  distance: iou
optimizer:
  name: sgd
  lr: 0.2
  momentum: 0.937
  weight_decay: 0.0005
  nominal_batch: 4
  schedule: linear
  final_lr_factor: 0.01
  warmup_epochs: 3.0
  warmup_min_batches: 100
  warmup_momentum: 0.8
  warmup_bias_factor: 10.0
  clip_norm: 10.0
ema:
  decay: 0.9999
  ramp_steps: 2000.0
early_stopping:
  patience: null
trainer:
  max_epochs: 60
  accelerator: cpu
  devices: auto
  num_nodes: 1
  strategy: null
  precision: 32-true
  sync_batchnorm: null
  deterministic: null
  check_val_every_n_epoch: null
  limit_train_batches: null
  enable_progress_bar: null
logger:
  type: none
