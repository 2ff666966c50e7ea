"""An exported project runs natively, as a zip, a folder or a file."""

import asyncio
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from game.engine.errors import BadInput
from game.engine.inputs import Input
from game.lab import assets
from game.lab.main import play
from game.lab.scene import open_lesson_file
from game.lab.starters import starters
from tests.lab.driver import game, png, wav

ROOT = Path(__file__).parents[2]
FILES = {"hero.png": png("red"), "boing.wav": wav()}
GAME = game(
    top='BOING = pygame.mixer.Sound("boing.wav")',
    step='play_sound("boing"); state.n == 3 and pygame.event.post(pygame.Event(pygame.QUIT))',
    draw='canvas.draw_sprite("hero", 0, 0); print("drawn", canvas.surface.get_at((0, 299)).r)',
)


@pytest.fixture
def export(tmp_path):
    def export(files):
        with zipfile.ZipFile(tmp_path / "mine.zip", "w") as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        return tmp_path / "mine.zip"

    yield export
    assets.use_folder(None)


@pytest.mark.parametrize("form", ["mine.zip", "mine", "mine/main.py"])
def test_it_plays_in_a_window_until_that_is_closed(export, tmp_path, capsys, form):
    zipfile.ZipFile(export({"main.py": GAME, **FILES})).extractall(tmp_path / "mine")
    asyncio.run(play(tmp_path / form))
    assert "drawn 255" in capsys.readouterr().out


def test_the_arcade_plays_it_too(export):
    command = [sys.executable, ROOT / "main.py", "--headless", "--ticks", "2", "--lesson"]
    printed = subprocess.check_output([*command, export({"main.py": GAME, **FILES})], text=True)
    assert json.loads(printed.splitlines()[-1])["state"] == {"n": 2}


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_zip_may_wrap_its_project_in_a_folder(export, run, slash):
    source = game(
        top="from parts.speed import SPEED", step='state.n += SPEED + sprite_size("art/héros")[0]'
    )
    files = {"main.py": source, "parts/": "", "parts/speed.py": "SPEED = 100"}
    files["art/he\u0301ros.png"] = png("red")  # as a Mac spells it
    files = {f"My game/{name}".replace("/", slash): data for name, data in files.items()}
    scene = open_lesson_file(export({**files, "__MACOSX/My game/._main.py": "x"}), 0)
    assert run(scene, 1).n == 111


def test_in_the_arcade_it_has_the_pointer_and_the_arcades_sound(export, run):
    scene = open_lesson_file(export({"main.py": starters()[0].source}), 0)
    sounds = scene.tick({"Pointer": True}, Input(primary=True, pointer_x=7, pointer_y=9))
    assert (vars(scene.state()), [sound.name for sound in sounds]) == (
        {"x": 7, "y": 9},
        ["pop.ogg"],
    )


def test_plain_pygame_runs_and_a_mistake_ends_it_with_the_line(export):
    source = starters()[-1].source.replace('screen.fill("', 'print("on"); 1 / 0; ("')
    command = [sys.executable, "-m", "game.lab", export({"main.py": source})]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (2, "on\n")
    assert "main.py, line 22: ZeroDivisionError" in ended.stderr


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"other.py": GAME, "more.py": GAME}, "has no main.py"),
        ({"main.py": GAME, "../out.png": ""}, "outside the game's folder"),
        ({"main.py": GAME, "big.wav": bytes(50_000_000)}, "50 MB"),
        ({"main.py": "#" * 500_000}, "100,000 characters"),
    ],
)
def test_a_zip_that_is_no_project_is_refused(export, files, cause):
    with pytest.raises(BadInput, match=cause):
        open_lesson_file(export(files), 0)


def test_a_zip_that_was_cut_short_is_refused(export):
    path = export({"main.py": GAME})
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(BadInput, match="damaged"):
        open_lesson_file(path, 0)
