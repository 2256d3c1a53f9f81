# `coco`, after a level for stride 4 that has half the sizes of its finest.
sizes:
  - [[5, 6.5], [8, 15], [16.5, 11.5]]
  - [[10, 13], [16, 30], [33, 23]]
  - [[30, 61], [62, 45], [59, 119]]
  - [[116, 90], [156, 198], [373, 326]]
