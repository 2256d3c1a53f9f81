defaults:
  - eiou
  - _self_

gamma: 0.5
