"""What the Lab's page may ask, through `window.loopcade.command({type, ...})`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.lab.course import PAGES
from game.lab.course.marking import mark
from game.lab.course.page import Page
from game.lab.readout import rows
from game.lab.workbench import Workbench

MAIN_FILE = Path(__file__).parents[2] / "main.py"


def answer(bench: Workbench, message: Mapping[str, Any]) -> object:
    match message["type"]:
        case "course":
            lessons = {name: list(map(_outline, pages)) for name, pages in PAGES.items()}
            return {"lessons": lessons, "main": MAIN_FILE.read_text(encoding="utf-8")}
        case "page":
            bench.open(next(page for page in PAGES[bench.name] if page.id == message["id"]))
        case "edit":
            bench.edit(message["source"], message.get("restart", False))
        case "restart":
            bench.restart()
        case "seek":
            bench.seek(message["tick"])
        case "look":
            return _look(bench, message.get("since"))
        case "check":
            return mark(bench.page, message["source"], message.get("guess", ""))
        case unknown:
            raise LookupError(f"The Lab has no command {unknown!r}.")
    return None


def _outline(page: Page) -> dict[str, object]:
    shown = ("id", "kind", "title", "text", "starter", "solution", "line")
    return {name: getattr(page, name) for name in shown}


def _look(bench: Workbench, since: int | None) -> dict[str, object]:
    history, mistake = bench.history, bench.mistake
    return {
        "rows": rows(bench, since),
        "tick": history.now.tick,
        "first": history.moments[0].tick,
        "last": history.moments[-1].tick,
        "ago": history.moments[-1].seconds - history.now.seconds,
        "size": bench.lesson.size,
        "console": bench.console.getvalue(),
        "mistake": mistake and {"line": mistake.line, "cause": mistake.cause},
    }
