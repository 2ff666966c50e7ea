"""Each file here draws a few of the platformer's sheets. `sheets()` returns them by name."""
