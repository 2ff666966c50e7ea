"""Both ways to install, each into a clean environment outside the checkout."""

import json
import subprocess
import sys
import urllib.request
import venv
import zipfile

import pytest

from tests.browser.harness import copy_project, development_server
from tests.sites import site_files
from web.locations import ROOT, version
from web.runtime.pack import Download


def run(*command, cwd, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    return copy_project(tmp_path / "source")


@pytest.fixture
def home(tmp_path):
    (tmp_path / "my folder").mkdir()
    return tmp_path / "my folder"


def install(package, folder):
    venv.create(folder / "env")
    pip = sys.executable, "-m", "pip", "--python", folder / "env/bin/python"
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package, cwd=folder)
    return folder / "env/bin/loopcade"


def assert_it_plays(loopcade, home):
    assert run(loopcade, "--version", cwd=home) == f"Loopcade {version()}\n"
    (home / "argparse.py").write_text("raise SystemExit('A file of the game was run')")
    assert "serve" in run(loopcade.with_name("python"), "-m", "loopcade", "--help", cwd=home)
    (home / "argparse.py").unlink()
    assert "serve" in run(loopcade, "--help", cwd=home)
    for scene in ("platformer", "runner", "shooter"):
        words = "--headless", "--scene", scene, "--ticks", "5", "--screenshot", "frame.png"
        assert json.loads(run(loopcade, *words, cwd=home))["tick"] == 5


def assert_same_site(folder, project):
    for name, data in site_files(project).items():
        assert (folder / "build/web" / name).read_bytes() == data, name


def test_the_wheel_plays_and_builds_the_same_sites_with_no_toolchain(source, home, tmp_path):
    run(sys.executable, "-m", "web", "wheel", "--out", tmp_path / "dist", cwd=ROOT)
    (wheel,) = tmp_path.glob("dist/*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        top = {name.split("/")[0] for name in archive.namelist()}
    assert top == {"loopcade", f"loopcade-{version()}.dist-info"}
    loopcade = install(wheel, tmp_path)
    assert not list(tmp_path.glob("env/lib/*/site-packages/rattler"))
    assert_it_plays(loopcade, home)

    def alone(*words, cwd=home):
        """With an empty cache, and no other program to run."""
        env = {"LOOPCADE_CACHE": str(tmp_path / "cache"), "PATH": ""}
        return run(loopcade, *words, cwd=cwd, env=env)

    alone("new", "mine")
    alone("build", "mine")
    assert_same_site(home / "mine", home / "mine")
    (home / "mine/loopcade.toml").unlink()
    alone("zip", cwd=home / "mine")
    with zipfile.ZipFile(home / "mine/build/web.zip") as archive:
        assert b"<title>Mine</title>" in archive.read("index.html")
    alone("build")
    assert_same_site(home, ROOT)

    settings = source / "loopcade.toml"
    settings.write_text(settings.read_text().replace('title = "Loopcade"', 'title = "Fork"'))
    with (source / "game/shell/table.py").open("a") as table:
        table.write("CHANGED = True\n")
    alone("build", source)
    assert "<title>Fork</title>" in (source / "build/web/index.html").read_text()
    menu = Download("pack", next(source.glob("build/web/*/menu-*")).read_bytes())
    assert b"CHANGED = True" in menu.data
    assert not [path for path in tmp_path.glob("cache/*") if path.is_dir()]
    (source / "web/player/start.js").write_text("changed")
    with pytest.raises(AssertionError, match="need the toolchain"):
        alone("build", source)


def test_from_a_git_address_it_plays_and_serves(source, home, tmp_path):
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.org"
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        run(*git, *words, cwd=source)
    loopcade = install(f"git+{source.as_uri()}", tmp_path)
    assert_it_plays(loopcade, home)
    with development_server(loopcade, cwd=home) as url, urllib.request.urlopen(url) as response:
        assert b'id="canvas"' in response.read()
    assert (home / "build/web/index.html").exists()
