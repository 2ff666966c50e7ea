"""Draws every sheet of Star Tide, and its card for the menu."""

from collections.abc import Callable
from functools import partial

from game.shooter.view.sheets import ART
from game.studio import GAME
from game.studio.pixels import Picture, save_sheet
from game.studio.shooter import bosses, card, creatures, kit, scenery


def _loop(draw: Callable[[float], Picture], frames: int) -> list[Picture]:
    return [draw(frame / frames) for frame in range(frames)]


def _sheets() -> dict[str, list[Picture]]:
    sheets = {
        "ship": kit.ships(),
        "pod": [kit.pod()],
        "bubble": kit.bubbles(),
        "shots": kit.shots(),
        "bullets": kit.bullets(),
        "needles": _loop(kit.needle, 32),
        "pickups": kit.pickups(),
        "star": kit.stars(),
        "twinkle": _loop(kit.twinkle, 4),
        "pop": _loop(partial(kit.explosion, "pop"), 8),
        "blast": _loop(partial(kit.explosion, "blast"), 10),
        "fish": _loop(creatures.fish, 24),
        "squid": _loop(creatures.squid, 24),
    }
    for name in ("jelly", "stinger", "ray", "clam", "angler", "hunter", "urchin", "nautilus"):
        sheets[name] = _loop(getattr(creatures, name), 4 if name == "clam" else 6)
    for boss in (bosses.queen, bosses.crab, bosses.lantern):
        calm, angry = (_loop(partial(boss, angry=mood), 4) for mood in (False, True))
        sheets[boss.__name__] = calm + angry
    for name in scenery.WATERS:
        for layer in (scenery.water, scenery.landmark, scenery.wall):
            sheets[f"{name}_{layer.__name__}"] = [layer(name)]
    return sheets


def make() -> None:
    sheets = _sheets()
    for name, frames in sheets.items():
        save_sheet(ART / f"{name}.png", frames)
    save_sheet(GAME / "shell" / "art" / "shooter.png", card.frames(sheets))
