"""An exception, as the page shows it: what went wrong, and on which of the game's own lines."""

import json
import traceback

from .ending import GAME, PLAYER


def report(error: BaseException) -> str:
    whole = traceback.TracebackException.from_exception(error)
    whole.stack[:] = [frame for frame in whole.stack if not frame.filename.startswith(PLAYER)]
    while isinstance(error, BaseExceptionGroup):  # from a TaskGroup
        error = error.exceptions[0]
    summary = f"{type(error).__name__}: {getattr(error, 'msg', None) or error}".removesuffix(": ")
    trace = "".join(whole.format()).replace(GAME, "")
    return json.dumps({"summary": summary, "where": _where(error), "trace": trace})


def _where(error: BaseException) -> str:
    places = [(at.filename, at.lineno, at.line) for at in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, error.text))
    for name, number, line in reversed(places):
        if name.startswith(GAME) and not name.startswith(PLAYER):
            return f"{name.removeprefix(GAME)}, line {number}\n{(line or '').strip()}".strip()
    return ""
