"""What the commands say: in any shell and any alphabet, and with what to do next."""

import os
import re
import subprocess
import sys

import pytest

from web.build.analyse.window_size import window_size
from web.build.shell import quoted
from web.build.write.archive import upload_advice
from web.cli import _path
from web.locations import ROOT, version
from web.runtime import BuildError

RUSSIAN = "print('Привет')\n"


def loopcade(*words):
    """As on Windows, where a pipe has the system's old encoding."""
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "web", *words]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)
    return (done.stdout + done.stderr).decode()


def test_a_cyrillic_name_can_be_piped(tmp_path):
    folder = tmp_path / "моя игра"
    assert loopcade("new", folder).endswith(f' serve "{folder}"\n')
    assert f"{folder} already has" in loopcade("new", folder)


@pytest.mark.slow
def test_zip_gives_its_size_and_the_viewport(tmp_path):
    loopcade("new", tmp_path)
    told = loopcade("zip", tmp_path)
    assert f"web.zip ({(tmp_path / 'build/web.zip').stat().st_size / 1e6:.1f} MB)" in told
    assert '"Viewport dimensions" to 800 x 450.' in told


def test_a_viewport_fits_a_laptop():
    assert "to 1280 x 720, which is the shape of" in upload_advice((1920, 1080))
    assert "to your window's size" in upload_advice(None)


@pytest.mark.parametrize(
    ("main", "size"),
    [
        ("pygame.display.set_mode([640, 480], pygame.SCALED)", (640, 480)),
        ("import settings as s\ndef main(): set_mode(size=s.SIZE)", (320, 256)),
        ("W = 800\nH = int(W * 0.8)\nset_mode((W, H))", (800, 640)),
        ("WIDTH, HEIGHT = 300, 200\ndef draw(): pass", (300, 200)),
        ("def ship(self): self.w = 9\ndef game(self): self.w = 500; set_mode([self.w] * 2)", None),
        ("def a(self): self.w = 9\ndef b(self): self.w = 50; set_mode((self.w, 40))", (50, 40)),
        ("set_mode((0, 0), pygame.FULLSCREEN)", None),
        ("size = size\nset_mode(size)", None),
    ],
)
def test_the_windows_size_is_read_from_the_code(project, main, size):
    settings = "TILE = 32\nSIZE = WIDTH, HEIGHT = 10 * TILE, 8 * TILE"
    assert window_size(project({"main.py": main, "settings.py": settings}).game) == size


@pytest.mark.parametrize("word", ["my game", "pytmx>=3", "a,b", "Ada's", "it (2)", "a&b", "@home"])
def test_hints_have_the_quotes_that_every_shell_knows(word):
    assert quoted(word) == f'"{word}"'


@pytest.mark.parametrize("word", ["игра/main.py", "$HOME `id`", 'a"b', "a\\"])
def test_a_shell_reads_a_hint_back_as_it_was(word):
    assert subprocess.check_output(f"printf %s {quoted(word)}", shell=True).decode() == word


def test_paths_are_taken_as_windows_passes_them():
    assert str(_path('my game"')) == "my game"
    assert str(_path("~/game")) == os.path.expanduser("~/game")  # noqa: PTH111


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "name",
    ["main.py", "player.py", "loopcade.toml", "pygbag.ini", ".gitignore"],
)
def test_a_file_in_another_encoding_is_named(project, name, encoding):
    files = {"main.py": "import player", "player.py": "", name: RUSSIAN.encode(encoding)}
    with pytest.raises(BuildError, match=rf"{name}.* another encoding\. Save it as UTF-8\.$"):
        project(files)


@pytest.mark.parametrize("line", ["if x = 1: pass", "return x"])
def test_a_syntax_error_quotes_the_games_own_line_from_any_folder(project, monkeypatch, line):
    monkeypatch.chdir(ROOT)  # It has a main.py too.
    with pytest.raises(BuildError, match=f'File "main.py", line 1\n    {line}\n'):
        project({"main.py": line})


def test_a_declared_encoding_is_fine(project):
    project({"main.py": f"# coding: cp1251\n{RUSSIAN}".encode("cp1251")})


def test_the_docs_install_this_version_with_no_wildcard():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    named = {name for page in pages for name in re.findall(r"loopcade-\S*whl", page.read_text())}
    assert named == {f"loopcade-{version()}-py3-none-any.whl"}
