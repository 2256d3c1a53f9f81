# YOLOv8
defaults:
  - override /anchors@_global_.anchors: none
  - override /criterion@_global_.criterion: tal

type: anchor_free
bins: 16
