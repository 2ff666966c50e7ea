"""The menus. Each is a list of buttons that any one device can work."""
