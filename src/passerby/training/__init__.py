"""Training with Lightning. No other package knows about it."""
