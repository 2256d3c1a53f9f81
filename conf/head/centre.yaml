# passerby_n
defaults:
  - override /anchors@_global_.anchors: none
  - override /criterion@_global_.criterion: nearby

type: centre
depth: 1
