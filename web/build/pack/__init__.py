"""Stage 3: the game and the runtime, as the parts that a page downloads."""
