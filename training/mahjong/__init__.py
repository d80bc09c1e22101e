"""Trains the networks of the mahjong bots."""
