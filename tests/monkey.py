"""A player who does anything at any moment, with every device at once."""

import random

from game.engine.gamepad import BUTTONS
from game.host.events import Gamepad, Key, Moved, Opened, Pointer, Signal, Typed, Wheel
from tests.rig import SHORT_LEVEL

KEYS = (
    "ArrowLeft ArrowRight ArrowUp ArrowDown Space Space Space Enter Escape KeyX KeyE KeyQ KeyR "
    "KeyP KeyH Delete Home End Equal Minus BracketLeft BracketRight ShiftLeft Backquote Tab "
    "Digit1 Digit2 Digit3 Digit4 Digit5"
)
WORDS = ("", " ", "1-1", "Zoë 城 {left} {", "two\nlines", "#loopcade", '"loopcade-save"', "x" * 300)
SIGNPOSTED = "sign: a\nsign: b\n\n" + "-" * 12 + "\n-M-iiO-=~-F-\n" + "X" * 12


class Monkey:
    def __init__(self, rig, seed):
        self.rig, self.chance = rig, random.Random(seed)
        self.keys, self.buttons, self.fingers = set(), set(), set()
        self.places = [("", 0)]

    def act(self):
        weights = {
            self.key: 25,
            self.hold: 8,
            self.shortcut: 5,
            self.gamepad: 10,
            self.click: 15,
            self.pointer: 30,
            self.wheel: 3,
            self.type: 2,
            self.interrupt: 2,
        }
        (deed,) = self.chance.choices(list(weights), list(weights.values()))
        self.rig.host.queue += deed()
        self.rig.frames(self.chance.choice((0, 1, 1, 2)), self.chance.choice((60, 10)))

    def key(self):
        code = self.chance.choice(KEYS.split())
        return [Key(code, True, shift="ShiftLeft" in self.keys), Key(code, False)]

    def hold(self):
        code = self.chance.choice([*sorted(self.keys), *KEYS.split()[:7]])
        self.keys ^= {code}
        return [Key(code, code in self.keys)]

    def shortcut(self):
        letter = self.chance.choice("zzycxva")
        return [Key(f"Key{letter.upper()}", down, letter, command=True) for down in (True, False)]

    def gamepad(self):
        self.buttons = {self.chance.randrange(len(BUTTONS)), *sorted(self.buttons)[:1]}
        self.buttons = self.buttons if self.chance.random() < 0.6 else set()
        return [Gamepad(0, sorted(self.buttons))]

    def click(self):
        arcade = self.rig.arcade
        boxes = [button.box for button in arcade.screen.buttons] if arcade.screen else []
        if arcade.workspace:
            boxes = list(arcade.workspace.editor.buttons().values())
        if not boxes:
            return []
        box, (width, height) = self.chance.choice(boxes), arcade.size
        place = (box.x + box.width / 2) / width, 1 - (box.y + box.height / 2) / height
        return [Pointer(phase, 1, *place, False) for phase in ("down", "up")]

    def pointer(self):
        chance, finger = self.chance, self.chance.choice((1, 1, 1, 2, 3))
        phases = ("move", "move", "up", "up", "cancel")
        phase = chance.choice(phases if finger in self.fingers else ("move", "down"))
        if phase != "move":
            self.fingers ^= {finger}
        place, button = (chance.uniform(-0.05, 1.05) for _ in "xy"), chance.choice((0, 0, 0, 1, 2))
        return [Pointer(phase, finger, *place, finger > 1, button * (finger == 1))]

    def wheel(self):
        chance = self.chance
        return [Wheel(chance.uniform(-3, 3), chance.uniform(-3, 3), chance.random() < 0.5)]

    def type(self):
        return [Typed(self.chance.choice((None, *WORDS)))]

    def interrupt(self):
        host, chance = self.rig.host, self.chance
        host.upright ^= chance.random() < 0.3
        self.places.append(getattr(host, "place", ("", 0)))
        texts = [SHORT_LEVEL, SIGNPOSTED, "not a level", *host.links, *host.files.values()]
        signal = Signal(chance.choice(("blur", "redraw", "saved-elsewhere")))
        moved, opened = Moved(*chance.choice(self.places)), Opened(chance.choice(texts))
        return [chance.choice((signal, signal, moved, opened))]
