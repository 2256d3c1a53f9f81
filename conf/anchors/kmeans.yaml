# Fitted to the training split at the training size.
per_level: 3
distance: iou # or euclidean
