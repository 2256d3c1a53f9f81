"""Data sets: reading, generating and augmenting them. Nothing here imports torch."""
