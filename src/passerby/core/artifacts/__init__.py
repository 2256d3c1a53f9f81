"""The metadata of saved and exported models, and how a model is located."""
