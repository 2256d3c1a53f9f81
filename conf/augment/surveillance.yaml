# Makes photographs resemble many kinds of camera. The shipped detectors are trained with it.
defaults:
  - varied
  - _self_

mosaic: 0.85
person_height: [24, 400]
saturation: 0.6
grey: 0.12
transforms:
  overhead:
    _target_: albumentations.Affine
    rotate: [-35, 35]
    scale: { x: [0.9, 1.1], y: [0.65, 1.0] }
    keep_ratio: false
    rotate_method: ellipse
    fill: 114
    p: 0.1
  sideways: { _target_: albumentations.RandomRotate90, p: 0.02 }
  night: { _target_: albumentations.RandomGamma, gamma_limit: [130, 260], p: 0.12 }
  motion: { _target_: albumentations.MotionBlur, blur_limit: [3, 7], p: 0.08 }
  noise: { _target_: albumentations.GaussNoise, std_range: [0.01, 0.05], p: 0.08 }
  compression: { _target_: albumentations.ImageCompression, quality_range: [15, 70], p: 0.25 }
