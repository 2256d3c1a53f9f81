type: timm
name: resnet18.a1_in1k
pretrained: true # download its weights when training starts
strides: ${pyramid_strides:${oc.select:neck.widths,null}} # one for each level of the neck, up to 32
