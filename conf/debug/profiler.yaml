# @package _global_
# Writes fit-profile.txt in the run directory.
trainer:
  max_epochs: 1
  profiler: simple # or advanced, pytorch
