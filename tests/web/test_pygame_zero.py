"""A Pygame Zero game is known by its `draw`, and gets no more of the package than it uses."""

import pytest

from tests.web.test_dependencies import installed, offer  # noqa: F401

DRAW = "def draw():\n    screen.clear()"
# Shaped like the real package, where it matters to the build.
PACKAGE = installed(
    "pgzero",
    {
        "pgzrun.py": "import pgzero.runner, pgzero.tone",
        "pgzero/__init__.py": "",
        "pgzero/runner.py": "exec('LEFT = 1')",
        "pgzero/tone.py": "import pygame.sndarray\n",
    },
)


@pytest.mark.parametrize(
    ("source", "needs_the_command"),
    [
        (DRAW, True),
        (f"import pygame\n{DRAW}", True),
        ("hero = Actor('hero')\ndef draw():\n    hero.draw()", True),
        (f"import pgzrun\n{DRAW}\npgzrun.go()", False),
    ],
)
def test_a_game_gets_the_package_with_or_without_imports(project, source, needs_the_command):
    made = project({"main.py": source} | PACKAGE)
    assert made.entry.pygame_zero == needs_the_command
    assert made.files["main.py"].startswith(source.encode())
    assert made.files["main.py"].count(b"pgzrun.go()") == 1
    assert not {"unicodedata", "pygame.sndarray"} & set().union(*made.needs.values())
    assert "Warning" not in made.told


@pytest.mark.parametrize("rest", ["draw()", "run(draw)", "import pygame\npygame.display.flip()"])
def test_a_game_that_calls_its_own_draw_is_left_alone(project, rest):
    made = project({"main.py": f"{DRAW}\n{rest}"} | PACKAGE)
    assert not made.entry.pygame_zero
    assert not made.packages.files


def test_the_package_is_downloaded_if_it_is_not_installed(project, offer):  # noqa: F811
    offer("pgzero", module="pgzrun")
    assert project({"main.py": DRAW}).packages.versions == {"pgzero": "1.0"}
