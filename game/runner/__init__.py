"""Dune Dash: a fennec courier runs the desert post, and you tap to jump."""
