"""Star Tide's art and sound, and the bot that plays it."""
