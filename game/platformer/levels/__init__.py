"""The twelve levels, in order. Each is a text file here, in the format that anyone can write."""

from pathlib import Path

from game.engine.rules import Level


def _load() -> tuple[Level, ...]:
    levels: list[Level] = []
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        title = text.partition("\n")[0].removeprefix("title: ")
        levels.append(Level(path.stem, title, text, "fixed", levels[-1].id if levels else ""))
    return tuple(levels)


LEVELS = _load()
