"""The packages that a game uses: which they are, where each comes from, and its files."""
