"""What the editor may ask of the frame that runs the code: see docs/inside-the-lab.md."""

import json
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from game.engine.errors import BadInput
from game.engine.plain import plain
from game.lab import assets
from game.lab.half_typed import change_between
from game.lab.imports import lacking
from game.lab.key_names import touch_pads, unknown_keys
from game.lab.mistakes import Mistake
from game.lab.project import MAIN
from game.lab.readout import rows, stray_fields
from game.lab.session import Session

Message = Mapping[str, Any]


def answer_json(session: Session, text: str) -> str:
    try:
        return json.dumps(answer(session, json.loads(text)))
    except BadInput as error:
        return json.dumps({"error": str(error)})
    except Exception as error:  # the editor must always get its reply
        return json.dumps({"error": f"{type(error).__name__}: {error}"})


def answer(session: Session, message: Message) -> object:
    match message["type"]:
        case "open":
            page = _catalogue().find_page(message["page"]) if message.get("page") else None
            main = message.get("main") or MAIN
            session.start_at(session.folder / main, main)
            _save(session, main, message.get("source") or "")
            session.files_changed()
            session.open(message.get("source"), page, message.get("play", False))
        case "edit":
            file, source = message.get("file") or session.file, message["source"]
            before = session.source if file == session.file else _text_of(session.folder / file)
            _save(session, file, source)
            session.edit(
                source, message.get("restart", False), change_between(file, before, source)
            )
        case "files":
            _save(session, session.file, session.source)
            session.files_changed()
            session.edit(session.source)
        case "restart":
            session.restart()
        case "pause":
            session.pause()
        case "resume":
            session.resume()
        case "step":
            session.step(message.get("by", 1))
        case "seek":
            session.seek(message["tick"])
        case "failed":
            if message["starts"] == session.script_starts:  # or else an edit has overtaken it
                session.script_failed(message["traceback"], message["summary"])
        case "look":
            pass
        case "state":
            return _state(session)
        case "secrets":
            from web.credential_rules import secrets_in_code  # A shared game starts without it.

            return {"secrets": secrets_in_code(message["modules"])}
        case "hear":
            with assets.heard_through(assets.mixer_speaker):
                assets.play_sound(message["name"])
            return None
        case _:
            return _catalogue().answer(session.page, message)
    if message["type"] in ("open", "edit", "files") and not session.has_script:
        session.lacks = lacking(map(_text_of, session.folder.rglob("*.py")))
    session.draw()
    return _status(session)


def _catalogue() -> Any:
    """Imported late, so that a shared game starts without the course."""
    return import_module("game.lab.catalogue")


def _save(session: Session, file: str, text: str) -> None:
    """The frame has put the project's other files in its folder."""
    path = session.folder / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", "replace")


def _text_of(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.exists() else ""


def _status(session: Session) -> dict[str, object]:
    live, script, loop, mistake = session.live, session.has_script, session.loop, session.mistake
    history = live.history
    # In play, ticks pass between two looks, and a change in any of them should show.
    since, session.last_reported_tick = (
        None if loop.paused else session.last_reported_tick,
        history.now.tick,
    )
    # After a mistake, an older version runs, whose lines are not those in the editor.
    warnings = unknown_keys(session.source) + ([] if mistake else stray_fields(live))
    return {
        "kind": "script" if script else "lesson",
        "starts": session.script_starts,
        "running": not live.halted,
        "paused": loop.paused,
        "tick": history.now.tick,
        "first": history.moments[0].tick,
        "last": history.moments[-1].tick,
        "ago": history.moments[-1].seconds - history.now.seconds,
        "size": live.lesson.size,
        "rows": [] if script or session.play_only else plain(rows(live, since)),
        "keys": session.devices.keyboard.held,
        "metrics": plain(loop.metrics),
        "console": session.console.getvalue(),
        "mistake": mistake and {"file": mistake.file, "line": mistake.line, "cause": mistake.cause},
        "warnings": [] if script else [{"file": session.file, **w._asdict()} for w in warnings],
        "pads": plain(touch_pads(live.lesson.source)),
        "lacks": "" if script else session.lacks,
    }


def _state(session: Session) -> dict[str, object]:
    try:
        with session.live.lesson.running():
            state = None if session.has_script else plain(session.live.state)
    except Mistake as mistake:
        state = mistake.cause
    return {
        "tick": session.live.history.now.tick,
        "paused": session.loop.paused,
        "state": state,
        "metrics": plain(session.loop.metrics),
    }
