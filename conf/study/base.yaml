# @package _global_
# What the studies share. Each is a multirun whose finished jobs are kept in a table.
hydra:
  mode: MULTIRUN
  sweep:
    subdir: "" # a study names its jobs' directories itself
