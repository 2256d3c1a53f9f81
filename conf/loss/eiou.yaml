type: eiou
gamma: 0.0 # each box is weighted by IoU to this power
normalise: false # true scales the weights to a mean of 1
