"""The platformer's rules."""
