# YOLOv8: task-aligned assignment and the distribution focal loss
type: aligned
top: 10
alpha: 0.5
beta: 6.0
box_gain: 7.5
class_gain: 0.5
dfl_gain: 1.5
