wandb: true
project: passerby
entity: null
group: null # in a sweep, the name of its directory
tags: []
offline: false
images: false # true also uploads the previews of training and validation images
