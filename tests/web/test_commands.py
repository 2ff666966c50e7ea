"""build.sh, and the workflow that calls it."""

import json
import shutil
import socket
import subprocess

import pytest

from tests.browser.browsers import conda_tool
from web.locations import ROOT


def run(*words, script=ROOT / "build.sh", **options):
    return subprocess.run([script, *words], capture_output=True, text=True, **options)


def test_help_names_every_command():
    told = run("--help").stdout
    for command in (
        "build",
        "serve",
        "test",
        "check",
        "bench",
        "play",
        "zip",
        "publish",
        "cdn",
        "new",
        "wheel",
    ):
        assert f"\n    {command} " in told


def test_play_passes_its_arguments_to_the_game(tmp_path):
    done = run("play", "--headless", "--scene", "bounce", "--ticks", "5", cwd=tmp_path)
    assert json.loads(done.stdout)["state"]["x"] == 60


def test_out_is_relative_to_where_it_is_run(tmp_path):
    assert run("zip", "--out", "my site.zip", cwd=tmp_path).returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == ["my site.zip"]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["sevre"], "invalid choice"),
        (["serve", "--port", "70000"], "not a number from 0 to 65535"),
        (["--url", "example.org"], "does not start with https://"),
    ],
)
def test_bad_arguments_are_explained(words, told):
    done = run(*words)
    assert done.returncode == 2
    assert told in done.stderr


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["build", "nowhere"], "nowhere is not a folder"),
        (["build", "."], "starts a game. Name the one that you run, with --main"),
        (["serve", "game/play.py"], "has no file play.py"),
        (["zip", "game", "--out", "."], ". is a folder"),
        (["build", "game", "--out", "game/main.py"], "game/main.py is a file"),
        (["new", "game"], "game already has main.py"),
    ],
)
def test_a_wrong_folder_is_one_line_and_changes_nothing(tmp_path, words, told):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/main.py").write_text("mine = 1")
    done = run(*words, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert told in done.stderr
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine = 1"]


def test_a_taken_port_is_one_line_and_no_traceback():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("serve", "--port", str(port), timeout=60)
    assert done.returncode == 1
    assert done.stderr == f"./build.sh: Port {port} is taken. Choose another with --port.\n"


def test_with_no_suitable_python_it_says_which_it_needs(tmp_path):
    for name in ("build.sh", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    for tool in ("dirname", "cat", "cksum"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    done = run(script=tmp_path / "build.sh", env={"PATH": str(tmp_path)})
    assert (done.returncode, done.stderr) == (1, "build.sh: needs Python 3.11 or later on PATH.\n")


def test_the_workflow_passes_actionlint():
    done = run(".github/workflows/pages.yml", script=conda_tool("actionlint"), cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
