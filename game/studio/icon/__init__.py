"""The icon of the page and of the installed app."""
