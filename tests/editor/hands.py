"""Works the editor as a person does: by what is drawn, through the host's events."""

from game.engine.gamepad import BUTTONS
from game.host.events import Gamepad, Key, Pointer, Typed
from tests.rig import Rig


class Hands(Rig):
    def __init__(self, storage=None, upright=False, touch=False, **options):
        self.touch, self.asked = touch, []
        attributes = {"upright": upright, "ask_text": lambda *question: self.asked.append(question)}
        super().__init__(storage, attributes, **(options or {"scene": "editor"}))
        self.send()

    @property
    def state(self):
        return self.report["state"]

    @property
    def rows(self):
        """From the bottom up."""
        return self.state["text"].partition("\n\n")[2].split("\n")[::-1]

    @property
    def layout(self):
        return self.host.command({"type": "layout"})

    def place(self, column, row):
        origin = self.layout["origin"]
        size = origin["width"]
        return origin["x"] + (column + 0.5) * size, origin["y"] + (row + 0.5) * size

    def pointer(self, phase, point, finger=1, button=0):
        width, height = self.arcade.size
        self.send(
            Pointer(phase, finger, point[0] / width, 1 - point[1] / height, self.touch, button)
        )

    def stroke(self, *cells, button=0):
        self.host.now += 0.5  # not the second half of a double click
        self.frames()
        self.pointer("down", self.place(*cells[0]), button=button)
        for cell in cells[1:]:
            self.pointer("move", self.place(*cell))
        self.pointer("up", self.place(*cells[-1]), button=button)

    def tap(self, *commands):
        for command in commands:
            box = self.layout["buttons"][command]
            for phase in ("down", "up"):
                self.pointer(phase, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def take(self, name):
        self.tap("pieces")
        self.choose(name, self.touch)

    def with_ctrl(self, letter):
        code = f"Key{letter.upper()}"
        self.send(Key(code, True, letter, command=True), Key(code, False))

    def pad(self, *names, holding=""):
        held = [BUTTONS.index(f"Pad{holding}")] if holding else []
        self.send(Gamepad(0, held))
        for name in names:
            self.send(Gamepad(0, [*held, BUTTONS.index(f"Pad{name}")]), Gamepad(0, held))
        self.send(Gamepad(0))

    def type(self, text):
        self.send(Typed(text))

    def rest(self):
        self.frames(60)

    def walk_to_the_end(self):
        self.send(Key("ArrowRight", True))
        self.until(lambda: not self.arcade.scene.playtest)
        self.send(Key("ArrowRight", False))
