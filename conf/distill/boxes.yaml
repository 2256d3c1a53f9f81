# Any teacher labels the images once, before training.
teacher: ??? # a run, an export, pretrained:NAME or hf:NAME
unlabelled: null # a directory of further images, which only the teacher labels
complete_labels: true # also add the people that the teacher finds and the labels lack
sure: null # the least score of a person; null is 0.8 for a hub model, and otherwise 0.5
unsure: null # the least score of an ignore region; null is 0.3 or 0.2
dense_gain: 0.0
