"""The arcade around the games: menus, settings, saves, replays and the debug overlay."""
