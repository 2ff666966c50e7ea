"""Builds the game into a static site, and serves it."""
