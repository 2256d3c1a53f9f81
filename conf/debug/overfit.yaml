# @package _global_
# Repeats the same three batches, whose training loss should approach its minimum.
trainer:
  max_epochs: 100
  overfit_batches: 3
