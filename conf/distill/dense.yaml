# In every step, each cell also learns the score and box that a passerby teacher gives it.
defaults:
  - boxes
  - _self_

complete_labels: false
dense_gain: 1.0
