# Single-scale Retinex, the form that YOLOv5-MS writes out.
method: ssr
scales: [80] # deviations of the surround, in pixels of an image 640 long
use: augmentation # or preprocessing: every image, stored with the model and applied at inference
probability: 0.25 # as augmentation, for each source image
