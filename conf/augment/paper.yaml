# Adds §3.3 of YOLOv5-MS, which names these steps but gives no strengths.
defaults:
  - reference
  - _self_

denoise: 0.1
brightness_contrast: 0.2
crop: 0.1
