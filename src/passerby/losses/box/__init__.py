"""Box losses. Each module has ``build(**options) -> BoxLoss``."""
