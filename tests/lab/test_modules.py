"""A `step` and `draw` project with several modules and subfolders."""

import sys

import pytest

from tests.lab.driver import game, png

HERO = """from dataclasses import dataclass
from .rules import SPEED
@dataclass
class Hero:
    x: int = 0
    def walk(self):
        self.x += SPEED
"""
FILES = {"src/parts/hero.py": HERO.encode(), "src/parts/rules.py": b"SPEED = 2"}
MAIN = game(
    top="from parts.hero import Hero",
    fields="n: int = 0; hero: Hero = field(default_factory=Hero)",
    step="state.hero.walk()",
)


@pytest.fixture
def project(lab):
    assert lab.ask("open", source=MAIN, main="src/play.py", files=FILES)["mistake"] is None
    assert lab.run(5).hero.x == 10
    return lab


def test_an_edit_of_any_module_keeps_the_state(project):
    project.ask("edit", file="src/parts/rules.py", source="SPEED = 7")
    assert project.run(1).hero.x == 17
    assert "parts" not in sys.modules


@pytest.mark.parametrize(
    "code",
    ["self.x +=", "self.x += speed", "while True: pass", "abs(self.x); self.walk()"],
)
def test_a_mistake_is_in_its_own_file_and_the_last_good_version_runs_on(project, code):
    source = HERO.replace("self.x += SPEED", code)
    mistake = project.ask("edit", file="src/parts/hero.py", source=source)["mistake"]
    assert (mistake["file"], mistake["line"]) == ("src/parts/hero.py", 7)
    assert project.run(1).hero.x == 12


def test_the_main_file_has_its_own_name(project):
    mistake = project.ask("edit", source=MAIN.replace(".walk", ".run"))["mistake"]
    assert (mistake["file"], mistake["line"]) == ("src/play.py", 11)


def test_a_picture_goes_by_its_path_with_or_without_the_ending(lab):
    names = ["cat.png", "cat.jpg", "art/cat.png", "art/hero (1).png", "art/old/héros.png"]
    files = {name: png("red", (width, 1)) for width, name in enumerate(names, 1)}
    asked = ["cat.png", "cat.jpg", "art/cat", "art/hero (1)", "art/old/Héros"]
    top = f"print([sprite_size(name)[0] for name in {asked}])"
    assert lab.ask("open", source=game(top=top), files=files)["console"] == "[1, 2, 3, 4, 5]"
