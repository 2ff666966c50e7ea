"""Only a game that may block is given the slower variant for older browsers."""

import pytest

from web.locations import ROOT

ASYNC = """import asyncio, pygame
async def main():
    while True:
        for event in pygame.event.get():
            queue.pop().update()
        pygame.display.flip()
        clock.tick(60)
        await asyncio.sleep(0)
"""
RUN = "asyncio.run(main())\n"


@pytest.mark.parametrize(
    "source",
    [
        ASYNC + RUN,
        f"{ASYNC}if __name__ == '__main__':\n {RUN} pygame.quit()\nsys.exit()",
        (ROOT / "web/starter/main.py").read_text("utf-8"),
    ],
)
def test_an_async_game_does_not(project, source):
    assert not project({"main.py": source}).may_block


@pytest.mark.parametrize(
    "source",
    [
        "while True: pygame.display.flip()",
        f"{ASYNC}{RUN}save()",
        f"{ASYNC}asyncio.run(menu())\n{RUN}",
        f"{ASYNC}def fade():\n for alpha in range(9): clock.tick(60)\n{RUN}",
        f"{ASYNC}def draw(): pygame.display.flip()\nwhile paused: draw()\n{RUN}",
        f"{ASYNC}while pygame.mixer.get_busy(): pass\n{RUN}",
        f"{ASYNC}name = input()\n{RUN}",
        f"{ASYNC}pygame.time.wait(500)\n{RUN}",
        f"{ASYNC}threading.Thread().start()\n{RUN}",
    ],
)
def test_any_other_does_and_gets_no_warning(project, source):
    game = project({"main.py": source})
    assert (game.may_block, game.told) == (True, "")
