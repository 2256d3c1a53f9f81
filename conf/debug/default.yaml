# @package _global_
# One epoch in a single process, with autograd's anomaly detection.
data:
  workers: 0
trainer:
  max_epochs: 1
  devices: 1
  detect_anomaly: true
  compile: false
  cuda_graphs: false
