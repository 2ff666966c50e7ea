"""The font, the logo and the menus' sounds."""
