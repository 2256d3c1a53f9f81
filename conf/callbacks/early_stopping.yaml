# Stops on any logged metric. early_stopping.patience stops on the score that selects the best model.
early_stopping:
  _target_: lightning.pytorch.callbacks.EarlyStopping
  monitor: val/ap
  mode: max
  patience: 30
  min_delta: 0.0
