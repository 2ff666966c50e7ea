"""What the Lab makes of a dropped folder or zip. The browser tests run this in its worker."""

import io
import json
import tempfile
import unicodedata
from pathlib import Path

import pytest
from PIL import Image

from tests.lab.driver import zip_of
from web.arcade.builder.jobs import answer
from web.build.read.project import read_project

GAME = b"import pygame\npygame.display.set_mode((9, 9))\nwhile True: pygame.display.flip()\n"
TOKEN = b"TOKEN = 'ghp_" + b"a1B2" * 9 + b"'"
MOST_BYTES = 1_000_000


def ask(files, **job):
    """The result, with its files' contents, and the paths that were `read`."""
    paths, read = [*files], []

    def save(index, to):
        read.append(paths[index])
        Path(to).write_bytes(files[paths[index]])

    listed = [[path, len(files[path])] for path in paths]
    job = {"type": "open", "zip": "", "mostBytes": MOST_BYTES, "mostFiles": 20} | job
    with tempfile.TemporaryDirectory() as scratch:
        result = json.loads(answer(json.dumps(job | {"files": listed}), save, scratch))
        names = enumerate(result.get("files", []))
        contents = {name: Path(scratch, "out", str(index)).read_bytes() for index, name in names}
    return result | {"files": contents, "read": read}


def ask_zip(data, **job):
    return ask({"a.zip": data}, zip="a.zip", **job)


@pytest.fixture(params=["folder", "zip"])
def drop(request):
    return ask if request.param == "folder" else lambda files, **job: ask_zip(zip_of(files), **job)


def test_what_the_command_line_keeps_private_is_left_out_and_named(drop):
    public = {"main.py": GAME, "art/hero (1).png": b"1", "levels/one.py": b""}
    private = {
        ".gitignore": b"diary.txt\r\n",
        ".git/info/exclude": b"plans.txt",
        "loopcade.toml": b'title = "Moth"\nleave-out = ["notes/"]',
        "pygbag.ini": b'[DEPENDENCIES]\nignoreFiles = ["todo.txt"]',
        **dict.fromkeys(["diary.txt", "plans.txt", "todo.txt", "notes/a.txt", ".env"], b"private"),
        **dict.fromkeys(["credentials.json", "env/pyvenv.cfg", "env/lib/six.py"], b"private"),
        ".idea/a.xml": b"private",
        "upload.py": TOKEN,
    }
    result = drop({f"outer/moth/{path}": data for path, data in (public | private).items()})
    assert result["files"] == public | {"loopcade.toml": b'title = "Moth"\n'}
    assert (result["main"], result["title"]) == ("main.py", "Moth")
    assert result["notes"] == [
        "Left out (.gitignore): diary.txt, plans.txt",
        "Left out (credential): .env, credentials.json, upload.py",
        "Left out (hidden): .idea/",
        "Left out (pygbag.ini): todo.txt",
        "Left out (virtual environment): env/",
    ]


SETTINGS = r"""description = 'Say "é" \ or not' # to nobody
id = "Moth 2"
url = "https://example.org/moth/"
icon = "art/face.png"
preview = "art/face.png"
publish-secrets = "online.py"
"""


@pytest.mark.parametrize(
    "pads",
    ["", "pads = false", "pads = ['KeyZ']", "[[pads]]\nkey = 'Space'\nlabel = '🔥'\nside = 'top'"],
)
def test_settings_are_kept_with_their_meaning(tmp_path, pads):
    def meaning(text):
        (tmp_path / "loopcade.toml").write_bytes(text)
        return read_project(tmp_path).settings

    text = (SETTINGS + pads).encode()
    kept = ask({"main.py": GAME, "art/face.png": b"1", "loopcade.toml": text})["files"]
    assert meaning(kept["loopcade.toml"]) == meaning(text)
    assert b"nobody" not in kept["loopcade.toml"]


def test_a_made_id_is_kept_and_a_missing_icon_is_named():
    files = {
        "loopcade.toml": b'icon = "a.png"',
        "loopcade-id.toml": b'id = "moth-0123456789abcdef"',
    }
    result = ask({"main.py": GAME, **files})
    assert result["files"]["loopcade.toml"] == b'id = "moth-0123456789abcdef"\n'
    assert "names a.png" in result["notes"][0]
    assert ask(result["files"], type="draw", title="")["id"] == "moth-0123456789abcdef"


def test_a_secret_that_the_game_needs_stops_it(drop):
    result = drop({"main.py": b"import online\n" + GAME, "online.py": TOKEN})
    assert "online.py, line 1, holds a GitHub token" in result["error"]
    assert result["files"] == {}


def test_what_is_left_out_is_not_read_and_does_not_count():
    large = bytes(3 * MOST_BYTES)
    result = ask({"main.py": GAME, "venv/big.bin": large, "art.psd": large, "old.zip": large})
    assert ([*result["files"]], result["read"]) == (["main.py"], ["main.py"])


def test_too_much_is_refused_before_it_is_read():
    result = ask({"main.py": GAME, "tune.ogg": bytes(MOST_BYTES)})
    assert "1.1 MB, and a project holds 1 MB. Largest: tune.ogg (1.0 MB)" in result["error"]
    assert result["read"] == []
    assert "21 files" in ask({f"{n}.py": b"" for n in range(21)})["error"]


@pytest.mark.parametrize("size", [MOST_BYTES, 3 * MOST_BYTES])
def test_a_working_file_that_the_code_names_counts(drop, size):
    result = drop({"main.py": GAME + b"open('levels.zip')", "levels.zip": bytes(size)})
    assert "Largest: levels.zip" in result["error"]


def test_the_starting_file_is_found_or_asked_for(drop):
    assert drop({"src/run.py": GAME, "src/art.py": b"", "README.md": b""})["main"] == "src/run.py"
    assert drop({"mine/only.py": b"def step(): pass"})["main"] == "only.py"
    two = {"pong.py": GAME, "snake.py": GAME, "colours.py": b""}
    assert drop(two)["choices"] == ["pong.py", "snake.py"]
    assert drop(two, main="snake.py")["main"] == "snake.py"
    assert drop(two | {"loopcade.toml": b'main = "pong.py"'})["main"] == "pong.py"
    assert drop({"a.py": b"", "b.py": b""})["choices"] == ["a.py", "b.py"]
    assert "no .py file" in drop({"a.txt": b""})["error"]


def test_a_zip_from_macos_has_its_accents_and_none_of_its_clutter():
    name = unicodedata.normalize("NFD", "héros.png").encode()
    stand_in = "x" * len(name)  # zipfile would flag a name as UTF-8, which macOS does not.
    clutter = dict.fromkeys(["G/", ".DS_Store", "G/.DS_Store", "__MACOSX/G/._main.py"], b"")
    data = zip_of({"G/main.py": GAME, f"G/{stand_in}": b"1", **clutter})
    result = ask_zip(data.replace(stand_in.encode(), name))
    assert (result["files"], result["notes"]) == ({"main.py": GAME, "héros.png": b"1"}, [])


def test_a_zip_from_powershell_has_its_folders():
    result = ask_zip(zip_of({"G\\main.py": GAME, "G\\art\\": b"", "G\\art\\hero.png": b"1"}))
    assert [*result["files"]] == ["art/hero.png", "main.py"]


BOMB = zip_of({"main.py": GAME, "big.txt": bytes(9_000_000)})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BOMB, "9.1 MB"),
        (BOMB.replace((9_000_000).to_bytes(4, "little"), (9).to_bytes(4, "little")), "damaged"),
        (BOMB[:-30], "a.zip is cut short or damaged"),
        (zip_of({"main.py": GAME, "../out.txt": b""}), "outside the game's folder"),
        (zip_of({"main.py": GAME, "C:\\out.txt": b""}), "outside the game's folder"),
        (zip_of({"main.py": GAME, "a": b"", "a/b": b""}), "a/b cannot be unpacked"),
        (zip_of({"main.py": GAME, "gitignore.txt": b""}), "gitignore.txt is not read"),
    ],
    ids=["bomb", "liar", "cut", "up", "drive", "file and folder", "misnamed"],
)
def test_a_bad_zip_is_refused_with_the_cause(data, cause):
    assert cause in ask_zip(data)["error"]


def test_added_files_keep_their_folders_and_lose_what_is_private():
    public = {"art/hero.png": b"1", "manual.pdf": b"2"}
    result = ask(public | {".env": b"", "id_rsa": b"", "upload.py": TOKEN}, type="add")
    assert result["files"] == public
    assert result["notes"] == ["Left out (credential): .env, id_rsa, upload.py"]


def test_a_games_pictures_come_from_its_title_or_its_own_icon():
    moth, newt = (ask({}, type="draw", title=title)["files"] for title in ("Moth", "Newt"))
    assert [*moth] == ["favicon.png", "icon-192.png", "icon-512.png", "preview.png"]
    assert all(moth[name] != newt[name] for name in moth)
    Image.new("RGB", (16, 16), (1, 2, 3)).save(icon := io.BytesIO(), "png")
    own = ask({"art/icon.png": icon.getvalue()}, type="draw", title="Moth")["files"]
    assert Image.open(io.BytesIO(own["icon-192.png"])).getpixel((9, 9)) == (1, 2, 3, 255)
