"""Any file may start a game, wherever it is in the project."""

import re
from pathlib import Path

import pytest

from web.build.analyse.entry import Entry
from web.build.read.project import holds_a_game, read_project
from web.runtime import BuildError

PLAY = """import asyncio, pygame
async def play():
    pygame.display.set_mode((9, 9))
    while True:
        pygame.display.flip()
        await asyncio.sleep(0)
"""
GAME = f"{PLAY}asyncio.run(play())\n"
GUARDED = f"{PLAY}if __name__ == '__main__':\n    asyncio.run(play())\n"
NO_MAIN = {"main.py": None}


@pytest.mark.parametrize(
    ("files", "entry"),
    [
        ({"snake.py": GAME, "colours.py": "RED = tuple('red')"}, Entry("snake.py")),
        ({"snake.pyw": GAME}, Entry("snake.pyw")),
        ({"quiz.py": "print('Why?')", "setup.py": "setup()"}, Entry("quiz.py")),
        (
            {"zero.py": "def draw(): screen.clear()", "tool.py": "print()", "pgzrun.py": ""},
            Entry("zero.py", pygame_zero=True),
        ),
        (
            {"run.py": "from data.main import play\nplay()", "data/main.py": GUARDED},
            Entry("run.py"),
        ),
        ({"run.py": "import game", "game.py": GAME}, Entry("run.py")),
        ({"game.py": f"import ship\n{GUARDED}", "ship.py": "import game"}, Entry("game.py")),
        ({"game.py": GUARDED, "old.py": "import game", "test_it.py": GAME}, Entry("game.py")),
        ({"a.py": GAME, "b.py": GAME, "loopcade.toml": 'main = "b.py"'}, Entry("b.py")),
        (
            {"test_drive.py": GAME, "loopcade.toml": "main = 'test_drive.py'"},
            Entry("test_drive.py"),
        ),
        ({"src/a.py": f"import b\n{GAME}", "src/b.py": ""}, Entry("src/a.py")),
        ({"src/main.py": GAME, "src/editor.py": GAME, "src/old/a.py": GAME}, Entry("src/main.py")),
        ({"src/run.py": "import main", "src/main.py": GAME}, Entry("src/run.py")),
        (
            {
                "moth/__main__.py": "from .a import play\nplay()",
                "moth/a.py": PLAY,
                "moth/b.py": GAME,
            },
            Entry("moth/__main__.py", "moth.__main__"),
        ),
        (
            {"src/moth/app.py": "from moth.game import play\nplay()", "src/moth/game.py": PLAY},
            Entry("src/moth/app.py", "moth.app"),
        ),
    ],
)
def test_the_one_file_that_starts_a_game_is_found(project, files, entry):
    assert project(NO_MAIN | files).entry == entry


def test_a_main_py_speaks_only_for_its_own_folder(project):
    files = {"pong/main.py": GAME, "pong/editor.py": GAME, "pong2/game.py": GAME}
    with pytest.raises(BuildError, match=r"game:\n    pong/main.py\n    pong2/game.py\nName"):
        project(NO_MAIN | files)


def test_several_are_listed_and_no_inner_module(project):
    files = {
        "game.py": f"import scripts.level\n{GUARDED}",
        "editor.py": f"import game\n{GAME}",
        "scripts/level.py": GUARDED.replace("set_mode", "get_surface"),
        "scripts/unused.py": "import pygame\npygame.init()",
    }
    with pytest.raises(BuildError, match=r"game:\n    editor.py\n    game.py\nName one"):
        project(NO_MAIN | files)
    assert project(NO_MAIN | files, main="game.py").entry == Entry("game.py")


@pytest.mark.parametrize(
    ("path", "folder"),
    [
        ("'art/hero.png'", ""),
        (r"'..\\Art\\Hero.png'", "src"),
        ("join('..', 'art', name)", "src"),
        ("f'../art/{name}.png'", "src"),
        ("Path('levels') / name", "src"),
        ("'art/hero.png', join(HERE, 'levels'), HERE / 'levels' / '1.txt'", ""),
    ],
)
def test_the_working_folder_is_where_the_paths_lead_somewhere(project, path, folder):
    files = {"src/game.py": f"load({path})\n{GAME}", "art/hero.png": "", "src/levels/1.txt": ""}
    assert project(NO_MAIN | files).entry.working_folder == folder


@pytest.mark.parametrize(
    ("files", "main", "told"),
    [
        ({"inner/main.py": GAME, "inner/loopcade.toml": ""}, "", "a project of its own"),
        ({"a.py": GAME}, "b.py", "has no file b.py"),
        ({"../a.py": GAME, "b.py": ""}, "../a.py", "outside the project's folder"),
        ({"a.txt": ""}, "a.txt", "not a Python file"),
        ({"src/a.py": "", ".gitignore": "src/"}, "src/a.py", "src/a.py is left out, by .gitignore"),
    ],
)
def test_a_wrong_entry_is_explained(project, files, main, told):
    with pytest.raises(BuildError, match=re.escape(told)):
        project(NO_MAIN | files, main=main)


def test_a_file_makes_its_own_folder_the_project(tmp_path, monkeypatch):
    (tmp_path / "moth/src").mkdir(parents=True)
    (tmp_path / "moth/src/game.py").write_text(GAME)
    monkeypatch.chdir(tmp_path)
    found = read_project(Path("moth/src/game.py"))
    assert (found.folder, found.main) == (tmp_path / "moth/src", "game.py")
    for written in "src/game.py", r".\src\game.py", "moth/src/game.py":
        assert read_project(Path("moth"), written).main == "src/game.py"


def test_a_home_folder_is_not_taken_for_a_game(tmp_path, monkeypatch):
    assert not holds_a_game(tmp_path)
    (tmp_path / "snake.py").write_text(GAME)
    assert holds_a_game(tmp_path)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert not holds_a_game(tmp_path)
