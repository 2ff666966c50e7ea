"""Loopcade: a small arcade on one async pygame-ce loop. Start reading at main.py."""
