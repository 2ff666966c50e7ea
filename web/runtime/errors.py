"""The one kind of failure that the build reports to its user without a traceback."""


class BuildError(Exception):
    """Something went wrong that the user can put right. The message says what, and how."""
