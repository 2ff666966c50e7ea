"""Drawing: the y-up canvas, the palette, text, sprites, particles and the camera."""
