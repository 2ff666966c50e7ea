"""The arcade's own page scripts, and what it asks of the build."""
