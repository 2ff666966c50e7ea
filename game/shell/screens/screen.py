"""What every menu shares: buttons, a focus, and how keys and pointers work them."""

from typing import TYPE_CHECKING

from game.engine.bindings import MENU
from game.graphics.canvas import Canvas
from game.scene import Size, usual_size
from game.shell.screens.button import Button

if TYPE_CHECKING:
    from game.shell.arcade import Arcade

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
LOWER_SHARE = 0.75  # a click on this much of a slider, from its left, turns it down


class Screen:
    title = ""

    def __init__(self, arcade: "Arcade") -> None:
        self.arcade = arcade
        self.focus = 0
        self._pressed: int | None = None  # the button that a pointer went down on; -1 is none
        self._built: tuple[object, list[Button]] = None, []

    def lay_out(self, size: Size) -> list[Button]:
        """Make the buttons and place them. Called again whenever they may have changed."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def animate(self, canvas: Canvas) -> bool:
        """Draw over the last picture whatever moves by itself, and say whether anything did."""
        return False

    def leave(self) -> None:
        """Escape, or a gamepad's B."""
        self.arcade.back()

    def miss(self, x: float, y: float) -> None:
        """A click or a tap beside every button."""

    @property
    def buttons(self) -> list[Button]:
        size = usual_size(self.arcade.host.upright)
        if self._built[0] != (size, self.arcade.redraws):
            self._built = (size, self.arcade.redraws), self.lay_out(size)
            self.focus = min(self.focus, len(self._built[1]) - 1)
        return self._built[1]

    def speech(self) -> str:
        button = self.buttons[self.focus]
        return f"{self.title} {button.label} {button.value} {button.note}".strip()

    def describe(self) -> dict[str, object]:
        return {"title": self.title, "buttons": self.buttons, "focus": self.focus}

    def press(self, code: str) -> bool:
        """Returns whether the key meant something here."""
        meaning, button = MENU.get(code), self.buttons[self.focus]
        if meaning == "choose":
            self._choose(button)
        elif meaning == "back":
            self.arcade.beep("back")
            self.leave()
        elif meaning in ("left", "right") and button.adjust:
            button.adjust(WAYS[meaning][0])
            self.arcade.beep("move")
        elif meaning:
            self.focus = self.neighbour(*WAYS[meaning])
            self.arcade.beep("move")
        return meaning is not None

    def point(self, phase: str, x: float, y: float) -> bool:
        """Returns whether anything changed."""
        # The last of them, as a button may lie on top of an earlier one.
        under = max((i for i, b in enumerate(self.buttons) if b.box.contains(x, y)), default=-1)
        before = self.focus
        if phase in ("down", "move") and under >= 0:
            self.focus = under
        clicked = phase == "up" and self._pressed == under
        if phase != "move":
            self._pressed = under if phase == "down" else None
        if clicked and under < 0:
            self.miss(x, y)
        elif clicked:
            button = self.buttons[under]
            if button.adjust:
                button.adjust(-1 if x < button.box.x + button.box.width * LOWER_SHARE else 1)
                self.arcade.beep("move")
            else:
                self._choose(button)
        return clicked or self.focus != before

    def _choose(self, button: Button) -> None:
        if button.act:
            button.act()
        self.arcade.beep("choose" if button.act else "back")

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

        return min(range(len(self.buttons)), key=cost)
