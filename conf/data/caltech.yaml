# The standard protocol: every 3rd frame of sets 0 to 5, and every 30th of sets 6 to 10.
defaults:
  - default
  - _self_

root: ???
format: caltech
train_step: 3
val_step: 30
