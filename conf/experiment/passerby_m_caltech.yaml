# @package _global_
# The shipped passerby_m, fine-tuned on small crops of Caltech's frames enlarged 1.4 times.
defaults:
  - finetune_m
  - override /data: caltech

freeze: [backbone.model.conv_stem, backbone.model.bn1, backbone.model.blocks.0, backbone.model.blocks.1]
data:
  image_size: 896
  background_factor: 0.4
augment:
  canvas_size: 256
  mosaic: 0.5
  zoom_range: 1.4
  stretch: 0.1
  saturation: 0.5
selection:
  metric: miss_rate
trainer:
  max_epochs: 24
  check_val_every_n_epoch: 12
optimizer:
  lr: 0.002
  backbone_lr_factor: 0.4
