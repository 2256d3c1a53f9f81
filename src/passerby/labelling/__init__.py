"""From cameras with no labels to a training set: collecting frames, and labelling them by model."""
