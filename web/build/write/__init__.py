"""Stage 5: the site as a folder or a zip, never over someone else's file."""
