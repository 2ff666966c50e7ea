"""The keys that a source text names: which need a touch pad, and which do not exist."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.engine.bindings import GAMEPAD
from game.engine.gamepad import BUTTONS
from game.host.sdl.keycodes import CODES
from game.lab.keys import MOUSE_BUTTONS, STAND_INS
from game.lab.mistakes import CodeWarning
from game.lab.spelling import nearest
from web.pads.choice import choose_pads

KEYBOARD = tuple(CODES.values())
NAMES = (*KEYBOARD, *MOUSE_BUTTONS.values())
_GAMEPAD = {*BUTTONS, *(code for codes in GAMEPAD.values() for code in codes)}

# What people call a key, in lower case. pygame's K_ names are among them.
_CALLED = {re.sub("^(arrow|key|digit)", "", name.lower()): name for name in NAMES}
_CALLED |= {" ": "Space", "spacebar": "Space", "return": "Enter", "esc": "Escape"}
_CALLED |= dict.fromkeys(("shift", "lshift"), "ShiftLeft") | {"alt": "AltLeft"}
_CALLED |= dict.fromkeys(("ctrl", "lctrl", "control"), "ControlLeft")
_CALLED |= dict.fromkeys(("mouse", "mouseleft", "click", "tap", "touch"), MOUSE_BUTTONS[1])

_QUOTED = re.compile(r"""["'](\w+)["']|\bK_(\w+)""")
_LOOKED_UP = r"""\b{}\s*(?:\[|\.(?:get|pressed)\()\s*(?:["']([^"']*)["']|(?:pygame\.)?K_(\w+))"""
_SECOND_PARAMETER = re.compile(r"^def step\([^,)]*,\s*(\w+)", re.MULTILINE)


class TouchPad(NamedTuple):
    code: str
    label: str
    side: str


@lru_cache(maxsize=1)
def touch_pads(source: str) -> list[TouchPad]:
    named = dict.fromkeys(
        quoted or _CALLED.get(constant.lower()) for quoted, constant in _QUOTED.findall(source)
    )
    arrows = {arrow: letter for arrow, letter, *others in STAND_INS.values() if not others}
    # Here W, A, S and D stand in for the arrows, so they need no pads of their own.
    doubles = [letter for arrow, letter in arrows.items() if arrow in named]
    actions = [(code,) for code in named if code and code in KEYBOARD and code not in doubles]
    return [TouchPad(*pad) for pad in choose_pads(actions)]


@lru_cache(maxsize=1)
def unknown_keys(source: str) -> list[CodeWarning]:
    parameter = _SECOND_PARAMETER.search(source)
    name = parameter[1] if parameter else "keys"
    looked_up = re.compile(_LOOKED_UP.format(name))
    return [
        CodeWarning(number, _advice(quoted, constant))
        for number, line in enumerate(source.split("\n"), 1)
        if name in line
        for quoted, constant in looked_up.findall(line.partition("#")[0])
        if quoted not in NAMES and quoted not in _GAMEPAD and (quoted or constant)
    ]


def _advice(quoted: str, constant: str) -> str:
    name = quoted or constant
    meant = _CALLED.get(name.lower()) or nearest(name, NAMES)
    problem = f'No key is called "{quoted[:40]}".' if quoted else "Keys go by name here."
    if meant:
        return f'{problem} Did you mean "{meant}"?'
    return f'{problem} Names are like "ArrowLeft", "KeyA", "Digit1" and "Space".'
