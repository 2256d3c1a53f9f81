defaults:
  - ssr
  - _self_

method: msr
scales: [15, 80, 250]
