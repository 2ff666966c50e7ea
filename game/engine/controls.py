from typing import Literal, NamedTuple


class Pad(NamedTuple):
    """An on-screen button, under the left or the right thumb."""

    action: str
    label: str
    side: Literal["left", "right"]
