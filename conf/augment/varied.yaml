# For models that must cope with other cameras, distances and light.
defaults:
  - reference
  - _self_

scale: 0.0
zoom_range: 2.0
stretch: 0.2
grey: 0.1
