"""The one exception for input that cannot be used."""


class BadInput(ValueError):
    """A level, replay, save or option that is wrong. The message is written for the player."""
