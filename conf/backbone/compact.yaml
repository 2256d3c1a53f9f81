# passerby_n
type: compact
widths: [16, 32, 48, 96, 128]
depths: [0, 1, 1, 1]
finest: 4 # the stride of the first map; 8 gives three maps, as other necks need
strides: null # of the output maps; null is from `finest` to 32
