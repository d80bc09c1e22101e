"""Trains the networks of the built-in bots. docs/training.md is the manual."""
