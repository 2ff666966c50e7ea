"""Stage 4: the page around those parts, with its scripts, manifest and icons."""
