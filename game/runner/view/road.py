"""What is on the road: obstacles, pickups, post gates and a beginner's advice."""

from collections.abc import Callable
from functools import cache
from math import sin

from game.cabinet import Frame
from game.graphics.canvas import Canvas
from game.graphics.palette import LEMON
from game.graphics.sprites import Placed, animate
from game.runner.art import sheet
from game.runner.rules import State
from game.runner.rules.course import Course
from game.runner.rules.hero import HEIGHT
from game.runner.rules.pace import LEG, METRE, SIGHT
from game.runner.rules.things import HITBOX_INSET, PICKUP_SIZE, Group, Obstacle

FRAME_TICKS = 10
HOVER_PX = 3
BEGINNER_BELOW = 800  # points: with a lower best, obstacles say what to do...
ADVICE_UNTIL = 170 * METRE  # ...for this far


def draw_things(canvas: Canvas, course: Course, left: float, tick: int) -> None:
    right, batch = left + canvas.width + HITBOX_INSET, []
    for obstacle in course.obstacles:
        if obstacle.x < right and left < obstacle.x + obstacle.width + HITBOX_INSET:
            batch += _obstacle_sprites(obstacle, tick)
    for pickup in course.pickups:
        if left - PICKUP_SIZE < pickup.x < right:
            frames = sheet(pickup.name)
            sprite = animate(frames, tick + pickup.x / 8, FRAME_TICKS)
            margin = (PICKUP_SIZE - sprite.width) / 2
            batch.append((sprite, pickup.x + margin, pickup.y + margin))
    canvas.draw_batch(batch)


def _obstacle_sprites(obstacle: Obstacle, tick: int) -> list[Placed]:
    group, x = obstacle.group, obstacle.x - HITBOX_INSET
    frames = sheet(group.kind.name)
    sway = HOVER_PX if group.up > 1 else 0
    return [
        (
            animate(frames, tick + 7 * index, FRAME_TICKS),
            x + dx + sway * sin(tick / 9 + index * 2),
            y,
        )
        for index, (dx, y) in enumerate(_cells(group))
    ]


@cache
def _cells(group: Group) -> list[tuple[int, int]]:
    kind = group.kind
    bottom = group.y or -2  # what stands on the road sinks into its outline
    return [
        (across * kind.width, bottom + up * kind.height)
        for across in range(group.across)
        for up in range(group.up)
    ]


def draw_gate(canvas: Canvas, x: float) -> None:
    gate = round(x / LEG) * LEG
    if gate and abs(gate - x) < 2 * SIGHT:
        sprite = sheet("gate")[0]
        canvas.draw_sprite(sprite, gate - sprite.width / 2, -2)
        canvas.draw_text(f"{gate // METRE} m", gate + 16, 214, scale=3, align="centre")


def advice(obstacle: Obstacle, button_name: Callable[[str], str]) -> str:
    """What to do about it, with the buttons of the device in use."""
    jump = button_name("primary")
    by_pointer = jump in ("Tap", "Click")
    if obstacle.group.y:
        return "Swipe ↓" if by_pointer else f"Duck {button_name('down')}"
    if obstacle.height > HEIGHT:
        return "Hold" if by_pointer else f"Hold {jump}"
    return jump


def draw_advice(canvas: Canvas, state: State, frame: Frame) -> None:
    if frame.best >= BEGINNER_BELOW or state.player.x > ADVICE_UNTIL:
        return
    for obstacle in state.course.obstacles:
        if state.player.x < obstacle.x < state.player.x + SIGHT:
            text = advice(obstacle, frame.button_name)
            canvas.draw_text(text, obstacle.x + obstacle.width / 2, -36, LEMON, 3, "centre")
