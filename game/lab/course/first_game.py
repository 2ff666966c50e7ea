"""Ten steps from an empty canvas to a jump onto a platform."""

from dataclasses import replace
from itertools import accumulate

from game.lab.course import first_game_checks as checks
from game.lab.course import first_game_code as code
from game.lab.course.page import step_page

_STEPS = [
    step_page(
        "canvas",
        "An empty canvas",
        """A game has four parts: constants, a `State`, `step` and `draw`. This one does nothing but
        paint the canvas black. On the last line, change `BLACK` to `SKY`.""",
        code.BLANK,
        code.CANVAS,
        checks.sky,
    ),
    step_page(
        "rectangle",
        "One rectangle",
        """Add `canvas.surface.fill(RED, (100, 50, 40, 50))` to the end of `draw`, indented like the
        line above it. That is pygame's own way to paint: x, y, width, height.""",
        code.CANVAS,
        code.RECTANGLE,
        checks.rectangle,
    ),
    step_page(
        "y-up",
        "Turn y up",
        """The player hangs near the top, because screens count y down. Games are easier to think
        about with y counting up, as on the ruler. `draw_rect` does the flip for you:
        `top = HEIGHT - y - height`.

        Replace the last line with `canvas.draw_rect(100, 50, 40, 50, RED)`. Then draw `GREEN`
        ground from (0, 0), `WIDTH` wide and 50 tall.""",
        code.RECTANGLE,
        code.Y_UP,
        checks.y_up,
    ),
    step_page(
        "state",
        "The player's state",
        """Whatever will change belongs in the state. Replace `pass` with two lines,
        `x: float = 100` and `y: float = 50`. Then draw the player at `state.x, state.y`.""",
        code.Y_UP,
        code.STATE,
        checks.state,
    ),
    step_page(
        "loop",
        "Update and draw in a loop",
        """The loop calls `step`, then `draw`, over and over: read it in the main.py tab. Make
        `step` work out `x = state.x + 4` and return `replace(state, x=x)`, a copy of the state
        with a new x. Restart brings the player back.""",
        code.STATE,
        code.LOOP,
        checks.loop,
    ),
    step_page(
        "keys",
        "Held keys",
        """`keys["ArrowRight"]` is `True` for as long as that key is down. Start from `x = state.x`,
        add 4 only if the right arrow is held, and take 4 away if `"ArrowLeft"` is. Click the
        picture to try it.""",
        code.LOOP,
        code.KEYS,
        checks.keys,
    ),
    step_page(
        "edges",
        "The edges",
        """The player can walk out of sight. Before `step` returns, keep `x` between 0 and
        `WIDTH - 40`. `max(0, x)` is never less than 0, and `min` works the other way.""",
        code.KEYS,
        code.EDGES,
        checks.edges,
    ),
    step_page(
        "gravity",
        "Gravity",
        """Now the player starts in the air. Gravity changes speed, and speed changes position. Add
        a `speed_y` field that starts at 0. Each tick, take 1 from it, and add it to `y`. If `y` is
        then 50 or less, land: `y` is 50 and `speed_y` is 0. Return them both in the new state.""",
        code.IN_THE_AIR,
        code.GRAVITY,
        checks.gravity,
        prepare=code.lift_player,
    ),
    step_page(
        "jump",
        "A jump",
        """A jump is one push upward, and gravity does the rest. When the player is on the floor and
        `keys["Space"]` is held, set `speed_y` to 18.""",
        code.GRAVITY,
        code.JUMP,
        checks.jump,
    ),
    step_page(
        "platform",
        "A platform",
        """The platform is only paint so far. It runs from x = 300 to 460, and its top is at 150.
        Make `floor` 150 when any part of the player is over it, and `state.y` was at least 150
        before this tick's fall.""",
        code.PLATFORM_DRAWN,
        code.PLATFORM,
        checks.platform,
        prepare=code.paint_platform,
    ),
]

PAGES = list(accumulate(_STEPS, lambda before, step: replace(step, follows=before)))
