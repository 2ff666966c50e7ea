"""Stage 2: what the code uses and needs, found by reading it and never by running it."""
