"""The Lab's frame loop. It runs in the editor's frame, a shared link, a published site and a
native window alike, as an ordinary pygame program."""

import asyncio
import os
import time
from contextlib import chdir
from functools import partial
from importlib import import_module
from pathlib import Path

from game.lab.project import read_project
from game.lab.session import IN_PAGE, Session

EDITED = Path("/project")  # in the frame's own memory


async def main() -> None:
    """Serve the editor."""
    from game.lab.commands import answer_json

    EDITED.mkdir(exist_ok=True)
    os.chdir(EDITED)
    session = Session(EDITED)
    import_module("js").lab.serve(partial(answer_json, session))
    await run(session)


async def play(path: Path, main: str = "") -> None:
    """With no editor: in a published site, or natively."""
    project = read_project(path, main)
    with chdir(project.folder):
        session = Session(project.folder)
        session.start_at(project.path, project.file)
        session.open(project.source, play=True)
        await run(session)
    if session.mistake:
        raise session.mistake


async def run(session: Session) -> None:
    loop = session.loop
    while loop.running:
        if loop.begin_frame(time.perf_counter()):  # 1. measure delta time
            with loop.updating:
                session.read_events()  # 2. read events into the keys-held dictionary
                for _ in loop.due_ticks():  # 3. run the fixed steps that are due: often one
                    session.tick()
            with loop.rendering:
                session.draw()  # 4. draw, blending the last two ticks
            loop.end_frame()
        await asyncio.sleep(
            0 if IN_PAGE else _seconds_to_sleep(session)
        )  # 5. yield, until the next frame


def _seconds_to_sleep(session: Session) -> float:
    """Natively there is no editor to wait for, so the window closes when its game has stopped."""
    if session.mistake or session.has_script:
        session.loop.stop()
    return session.loop.next_frame_at - time.perf_counter()
