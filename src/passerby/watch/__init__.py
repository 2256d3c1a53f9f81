"""Watching live cameras: reading, scheduling, events, delivery and the wall."""
