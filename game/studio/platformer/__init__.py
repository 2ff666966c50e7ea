"""Makes the platformer's art, sound and replays."""
