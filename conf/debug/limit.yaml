# @package _global_
trainer:
  max_epochs: 3
  limit_train_batches: 5
  limit_val_batches: 2
