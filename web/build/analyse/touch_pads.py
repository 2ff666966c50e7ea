"""A game's touch pads: those of its settings, or else for the keys that its code reads."""

from collections.abc import Sequence

from ...locations import SETTINGS
from ...pads.choice import TouchPad, arranged, choose_pads
from ..read.project import Pad
from .program import Program


def pads_of(
    setting: Sequence[Pad] | None, program: Program, own: Sequence[str]
) -> tuple[list[TouchPad], list[str]]:
    """`own` are the game's files that may run. Also returns what there is to say of the choice."""
    if setting is not None:
        return _as_set(setting), []
    pads = choose_pads(action for name in own for action in program.outlines[name].key_actions)
    if not pads:
        return [], []
    keys = ", ".join(f'"{pad.key}"' for pad in pads)
    return pads, [
        f"Touch pads for phones: {'  '.join(pad.label for pad in pads)}\n"
        f"    To change them, put this in {SETTINGS} and edit it; `pads = []` is none:\n"
        f"    pads = [{keys}]"
    ]


def _as_set(setting: Sequence[Pad]) -> list[TouchPad]:
    usual = arranged([pad.key for pad in setting])
    if not any(pad.side for pad in setting):
        labels = {pad.key: pad.label for pad in setting}
        return [pad._replace(label=labels[pad.key] or pad.label) for pad in usual]
    # Whoever places a pad has chosen the order too.
    labels = {pad.key: pad.label for pad in usual}
    return [
        TouchPad(pad.key, pad.label or labels[pad.key], pad.side or _plain_side(pad.key))
        for pad in setting
    ]


def _plain_side(key: str) -> str:
    return "left" if key in ("ArrowLeft", "ArrowRight") else "right"
