"""The Lightning callbacks that keep a run's record and show its progress."""
