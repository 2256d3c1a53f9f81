"""From samples to training images: resizing, caching, mosaics and augmentation."""
