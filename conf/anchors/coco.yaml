# Width and height in input pixels, finest level first. They are used as given at any image size.
sizes:
  - [[10, 13], [16, 30], [33, 23]]
  - [[30, 61], [62, 45], [59, 119]]
  - [[116, 90], [156, 198], [373, 326]]
