"""Turning frame results into events, and storing them."""
