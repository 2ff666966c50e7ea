"""Loopcade: a small arcade on one async pygame-ce loop. Start reading at main.py."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # --headless prints nothing but JSON
