defaults:
  - msr
  - _self_

method: msrcr
