# passerby_n: task-aligned among the cells around each box's centre
type: nearby
top: 10
alpha: 0.5
beta: 4.0
focus: 2.0 # the quality focal loss's power
box_gain: 1.0
class_gain: 1.0
