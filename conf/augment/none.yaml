mosaic: 0.0 # probability
mixup: 0.0 # probability of blending two samples
close_mosaic: 0 # the last epochs have neither mosaic nor mixup
scale: 0.0 # zoom within 1 ± this
shift: 0.0 # as a fraction of the side
hue: 0.0 # gains within 1 ± these
saturation: 0.0
value: 0.0
flip: 0.0 # probability, left to right
denoise: 0.0 # probability of a 3×3 median filter
brightness_contrast: 0.0 # probability
brightness_limit: 0.2
contrast_limit: 0.2
crop: 0.0 # probability
crop_min_area: 0.6
zoom_range: 1.0 # each tile is also zoomed in or out by up to this factor
stretch: 0.0 # and widened within 1 ± this
person_height: null # [least, most]: zoom each tile so that one whole person has such a height
canvas_size: null # train on crops of this side around people, and validate at data.image_size
grey: 0.0 # probability
transforms: {} # further Albumentations transforms by name, each with _target_
