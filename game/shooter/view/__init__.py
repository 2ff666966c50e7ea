"""Star Tide's picture. Start reading at screen.py."""
