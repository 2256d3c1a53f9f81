type: objectness
assigner: shape
max_ratio: 4.0
box_gain: 0.05
objectness_gain: 1.0
class_gain: 0.5
level_weights: [4.0, 1.0, 0.4]
