"""Hydra multiruns: their jobs, and the devices that each job gets."""
