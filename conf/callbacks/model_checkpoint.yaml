# Keeps checkpoints beside last.ckpt, which every run writes.
model_checkpoint:
  _target_: lightning.pytorch.callbacks.ModelCheckpoint
  dirpath: null # by default, checkpoints/ in the run directory
  filename: epoch_{epoch:03d}
  auto_insert_metric_name: false
  monitor: val/ap
  mode: max
  save_top_k: 3
  every_n_epochs: null
