"""The game's levels, in order. Each is a text file here, in the format that anyone can write."""

from pathlib import Path

from game.engine.rules import TICKS_PER_SECOND, Level
from game.platformer.rules.document import SETTING
from game.platformer.rules.layout import WORLD_NAMES
from game.platformer.rules.tiles import GEM

# Seconds for gold, silver and bronze. They stand here because a replay knows its level by a
# checksum of the file, so a new target time must not change that file.
MEDAL_SECONDS = {
    "1-1": (33, 45, 70),
    "1-2": (35, 45, 70),
    "1-3": (34, 45, 70),
    "1-4": (32, 40, 70),
    "2-1": (33, 45, 70),
    "2-2": (37, 50, 80),
    "2-3": (35, 45, 70),
    "2-4": (45, 60, 90),
    "3-1": (31, 40, 60),
    "3-2": (36, 50, 70),
    "3-3": (30, 40, 60),
    "3-4": (59, 80, 120),
    "4-1": (37, 60, 100),
    "4-2": (32, 50, 80),
    "4-3": (31, 45, 80),
    "4-4": (34, 55, 90),
}
ENDINGS = {
    "3-4": (
        "The Rust Baron falls to pieces, and the light that he stole streams home to every beacon "
        "but one. That one stands on Aurora Summit, higher than any jump can reach. Pip winds his "
        "key, and starts to climb."
    ),
    "4-4": (
        "The last beacon catches, and the sun comes up to meet it. From the summit Pip can see "
        "them all, burning from the hills to the clouds. He sits down in the snow, and lets his "
        "key run down."
    ),
}


def _level(path: Path, after: str) -> Level:
    """Only what the list of levels shows. The map is checked when the level is played."""
    text = path.read_text(encoding="utf-8-sig")
    # Searching the map's rows too would take ten times as long.
    found = SETTING.findall("\n".join(line for line in text.split("\n") if ":" in line))
    settings = {name.lower(): value.strip() for name, value in found}
    return Level(
        path.stem,
        settings.get("title", ""),
        text,
        seed="fixed",
        after=after,
        group=WORLD_NAMES.get(settings.get("world", "hills"), ""),
        medals=tuple(seconds * TICKS_PER_SECOND for seconds in MEDAL_SECONDS.get(path.stem, ())),
        gems=text.count(GEM) - sum(f"{name}{value}".count(GEM) for name, value in found),
        ending=ENDINGS.get(path.stem, ""),
    )


_PATHS = sorted(Path(__file__).parent.glob("*.txt"))
LEVELS = tuple(map(_level, _PATHS, ["", *(path.stem for path in _PATHS)]))
