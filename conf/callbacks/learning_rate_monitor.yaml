learning_rate_monitor:
  _target_: lightning.pytorch.callbacks.LearningRateMonitor
  logging_interval: null # step, epoch, or null for both
  log_momentum: false
