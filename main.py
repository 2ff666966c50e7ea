"""Loopcade's frame loop. The same file runs natively and in the page."""

# /// script
# dependencies = ["pygame-ce"]
# ///

import asyncio

from game.host import open_host
from game.shell.flow import advance
from game.shell.launch import running
from game.shell.listener import Listener
from game.shell.painter import Painter


async def main() -> None:
    host = open_host()
    with running(host) as arcade:
        loop, listener, painter = arcade.loop, Listener(arcade), Painter(arcade)
        while loop.running:
            now = host.next_frame(not_before=loop.next_frame_at)
            if loop.begin_frame(now):  # 1. measure delta time
                with loop.updating:
                    for event in host.events():  # 2. read events into the keys-held dictionary
                        listener.hear(event)
                    for _ in loop.due_ticks():  # 3. run the fixed steps that are due: often one
                        arcade.tick()
                    advance(arcade)  # loading, results, music
                with loop.rendering:
                    painter.paint()  # 4. draw, blending the last two ticks
                loop.end_frame()
            await asyncio.sleep(0)  # 5. yield: in a browser, until the next animation frame


if __name__ == "__main__":
    asyncio.run(main())
