# As many frames as the YOLOv5s-SPD paper used, but train and val come from different videos.
defaults:
  - caltech
  - _self_

train_frames: 2000
val_frames: 400
