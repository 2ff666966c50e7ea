"""What every menu shares: buttons, a focus, and how keys and pointers work them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.bindings import MENU
from game.engine.body import Box
from game.engine.controls import Device
from game.graphics.canvas import Canvas
from game.scene import Size
from game.shell.records import Records
from game.shell.requests import Do, Request
from game.shell.settings import Settings

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
ARROW_WIDTH = 76  # px: each half of a stepper's "← 70% →", at the right of its button
FINGER = 62  # px: 44 CSS px on the smallest phone, which is 320 across
EDGE = 3  # px of a button's box round its face: a press there counts, but nothing is drawn
NOTICE_ROOM = 26  # px that a line of a notice needs


class MenuData(NamedTuple):
    """All that a menu may know of the arcade. It is laid out again whenever this changes."""

    size: Size
    device: Device
    settings: Settings
    records: Records
    key_name: Callable[[str], str]  # what is printed on the key with that code
    debug_on: bool
    has_page: bool
    can_quit: bool
    small: bool  # the picture is on a phone, so every button is at least a FINGER each way
    notice: bool  # one is up

    @property
    def upright(self) -> bool:
        return self.size[1] > self.size[0]


@dataclass
class Button:
    label: str
    # What choosing it asks for, or a function that works that out. None: it is locked.
    action: "Action | Callable[[], Action | None] | None" = field(repr=False)
    value: str = ""  # shown at the right
    note: str = ""  # shown underneath
    tip: str = ""  # shown above the buttons while this one has the focus
    steps: tuple[Request, Request] | None = field(default=None, repr=False)  # for ← and →
    box: Box = field(default_factory=lambda: Box(0, 0, 0, 0))
    closes: bool = field(default=False, repr=False)  # its menu, once the action is done

    @property
    def face(self) -> Box:
        return self.box.inset(EDGE, EDGE)


class Screen:
    title = ""
    address = ""  # that opens it; with none, the address stays that of what is beneath
    is_step = True  # the browser's Back closes just this
    takes_every_key = False  # Tab and F5 too
    lockout_seconds = 0.0  # for so long after it opens it takes no input
    opened_at = 0.0
    works_during_jobs = False
    wraps = True  # the focus goes off one edge and comes on at the other
    answered = False  # when set, the navigator closes it
    room_above = 0  # px left clear at the top for the scene; 0 has the scene behind
    data: MenuData

    def __init__(self) -> None:
        self.buttons: list[Button] = []
        self.focus = 0
        self.page = 0
        self._pressed: int | None = None  # the button that a pointer went down on
        self._laid_out: object = None

    def lay_out(self) -> list[Button]:
        """Make the buttons from `data` and `page`, and place them."""
        raise NotImplementedError

    def own_state(self) -> object:
        """Whatever else it shows. It is laid out and drawn again when this value changes."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def notice_room(self) -> Box:
        """Where a notice covers no button and no words."""
        raise NotImplementedError

    def animate(self, canvas: Canvas, seconds: float) -> bool:
        """Draw over the last picture whatever moves by itself, and say whether anything did."""
        return False

    def leave(self) -> "Action | None":
        """Escape, or a gamepad's B."""
        return Do.BACK

    def update(self, data: MenuData) -> None:
        if self._laid_out != (data, self.page, self.own_state()):
            self.data = data
            self.buttons = self.lay_out()
            self._laid_out = data, self.page, self.own_state()
            self.focus = min(self.focus, len(self.buttons) - 1)

    def picture(self) -> object:
        """It is drawn again only when this value changes."""
        return self, self._laid_out, self.focus

    def speech(self) -> str:
        button = self.buttons[self.focus]
        return f"{self.title} {button.label} {button.value} {button.note} {button.tip}".strip()

    def describe(self) -> dict[str, object]:
        return {"title": self.title, "buttons": self.buttons, "focus": self.focus}

    def uses(self, code: str) -> bool:
        return code in MENU

    def press(self, code: str) -> "Action | None":
        meaning, steps = MENU[code], self.buttons[self.focus].steps
        if meaning == "choose":
            return self.choose()
        if meaning == "back":
            return self.leave()
        if steps and meaning in ("left", "right"):
            return steps[meaning == "right"]
        self.focus = self.neighbour(*DIRECTIONS[meaning])
        return None

    def point(self, phase: str, x: float, y: float) -> bool:
        """Move the focus. Returns whether this completes a click on a button."""
        # The last of them, as a button may lie on top of an earlier one.
        under = max((i for i, b in enumerate(self.buttons) if b.box.contains(x, y)), default=None)
        if phase in ("down", "move") and under is not None:
            self.focus = under
        clicked = phase == "up" and under is not None and self._pressed == under == self.focus
        if phase != "move":
            self._pressed = under if phase == "down" else None
        return clicked

    def click(self, x: float) -> "Action | None":
        button = self.buttons[self.focus]
        if button.steps is None:
            return self.choose()
        from_right = button.box.x + button.box.width - x
        return button.steps[from_right < ARROW_WIDTH] if from_right < 2 * ARROW_WIDTH else None

    def choose(self) -> "Action | None":
        button = self.buttons[self.focus]
        self.answered |= button.closes
        return button.action() if callable(button.action) else button.action

    def neighbour(self, dx: int, dy: int) -> int:
        """The nearest button that way, or from the edge the farthest one the other way."""
        here = self.buttons[self.focus].box

        def cost(index: int) -> tuple[bool, bool, float]:
            box = self.buttons[index].box
            x = box.x + box.width / 2 - here.x - here.width / 2
            y = box.y + box.height / 2 - here.y - here.height / 2
            ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
            in_line = aside < (box.height + here.height if dx else box.width + here.width) / 2
            return not in_line, ahead <= 0, ahead + aside / 2

        nearest = min(range(len(self.buttons)), key=cost)
        return nearest if self.wraps or not any(cost(nearest)[:2]) else self.focus


Action = Request | Screen  # a screen is a request to show it over the present one
