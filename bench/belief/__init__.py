"""Fits the weights of the computers' belief, and measures it. Run it as a module."""
