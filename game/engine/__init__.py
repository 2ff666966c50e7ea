"""The loop, input, collision and replays, in plain Python: nothing here imports pygame."""
