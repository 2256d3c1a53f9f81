type: se
reduction: 16
