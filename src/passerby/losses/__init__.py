"""Box losses, and the criteria that assign targets to predictions and compute the loss terms."""
