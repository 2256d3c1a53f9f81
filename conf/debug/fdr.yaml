# @package _global_
# One training batch and one validation batch.
trainer:
  fast_dev_run: true
