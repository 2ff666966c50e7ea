"""Draws and composes Dune Dash, and holds the bot that proves it fair."""
