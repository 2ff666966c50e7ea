"""`publish`, with a bare repository on this machine as the remote."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from web.build.options import Options
from web.build.publish import pages
from web.build.publish.addresses import site_address, without_credentials
from web.locations import ROOT
from web.runtime import BuildError

GITHUB = "https://ada:s3cret@github.com/Ada/moth.git"
SITE = {"index.html": b"one\r\n", "files/code-1.gz": b"\0\1"}


def git(folder, *words):
    done = subprocess.run(["git", *words], cwd=folder, capture_output=True, check=True)
    return done.stdout.decode().strip("\n")


def commit(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    git(folder, "add", *files)
    git(folder, "-c", "user.name=Ada", "-c", "user.email=ada@example.org", "commit", "-m", "Mine")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A game whose remote has GitHub's address, which git takes to mean a folder here."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    game, bare = tmp_path / "моя игра", tmp_path / "bare.git"
    git(tmp_path, "init", "--bare", bare)
    git(tmp_path, "init", "-b", "main", game)
    git(game, "config", "core.autocrlf", "true")
    git(game, "config", f"url.{bare}.insteadOf", GITHUB)
    git(game, "remote", "add", "origin", GITHUB)
    commit(game, {"main.py": "import pygame"})

    def publish(files=SITE, folder=game, **more):
        monkeypatch.setattr(pages, "build", lambda *_: SimpleNamespace(files=files, notes=[]))
        return pages.publish(folder, Options(), **more)

    def edit_on_github(files):
        git(tmp_path, "clone", "-b", "gh-pages", bare, "theirs")
        commit(tmp_path / "theirs", files)
        git(tmp_path / "theirs", "push")

    return SimpleNamespace(
        game=game,
        bare=bare,
        publish=publish,
        edit_on_github=edit_on_github,
        names=lambda: set(git(bare, "ls-tree", "-r", "--name-only", "gh-pages").split()),
        branches=lambda: [git(each, "for-each-ref", "refs/heads") for each in (game, bare)],
    )


def assert_refused(hub, told, **how):
    before = hub.branches()
    with pytest.raises(BuildError, match=told) as refusal:
        hub.publish(**how)
    assert "s3cret" not in str(refusal.value)
    assert hub.branches() == before


@pytest.mark.slow
def test_the_command_pushes_the_site_and_leaves_the_files_and_index_alone(hub):
    (hub.game / "staged.txt").write_text("staged")
    git(hub.game, "add", "staged.txt")
    (hub.game / "main.py").write_text("import pygame  # not committed")

    def own_files():
        paths = [*hub.game.glob("[!.]*"), hub.game / ".git/index", hub.game / ".git/HEAD"]
        return {path: path.read_bytes() for path in paths}

    before = own_files()
    command = sys.executable, "-m", "web", "publish", hub.game
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert "plays at https://ada.github.io/moth/\n" in done.stdout, done.stderr
    assert "s3cret" not in done.stdout + done.stderr
    assert "https://ada.github.io/moth/preview.png" in git(hub.bare, "show", "gh-pages:index.html")
    assert own_files() == before
    git(hub.bare, "fsck", "--strict")


def test_an_update_replaces_our_files_and_keeps_other_peoples(hub):
    assert "github.com/Ada/moth/settings/pages" in hub.publish()
    assert git(hub.bare, "show", "gh-pages:index.html") == "one\r"
    assert hub.publish().startswith("Already up to date")
    hub.edit_on_github({"CNAME": "moth.example.org\n", "press/kit.txt": "Kit"})
    told = hub.publish({"index.html": b"two", "files/code-2.gz": b""})
    assert told.endswith("plays at https://moth.example.org/")
    ours = {"index.html", "files/code-2.gz", ".nojekyll", "build-record.json"}
    assert hub.names() == ours | {"CNAME", "press/kit.txt"}
    history = git(hub.game, "log", "--format=%s", "gh-pages").split("\n")
    assert history == ["Publish the game", "Mine", "Publish the game"]


def test_a_page_that_someone_edited_is_not_overwritten(hub):
    hub.publish()
    hub.edit_on_github({"index.html": "Theirs"})
    assert_refused(hub, "holds index.html, which no Loopcade build wrote")


def test_a_branch_that_it_did_not_make_is_refused_here_and_on_the_remote(hub):
    git(hub.game, "branch", "gh-pages")
    assert_refused(hub, "This repository has a gh-pages branch that Loopcade did not make")
    git(hub.game, "push", "origin", "gh-pages")
    git(hub.game, "branch", "-D", "gh-pages")
    assert_refused(hub, "The remote origin has a gh-pages branch that Loopcade did not make")


def test_commits_made_here_are_kept_and_a_checked_out_branch_is_not_moved(hub, tmp_path):
    hub.publish()
    git(hub.game, "worktree", "add", tmp_path / "pages", "gh-pages")
    commit(tmp_path / "pages", {"CNAME": "moth.example.org"})
    hub.publish({"index.html": b"two"})
    assert "CNAME" in hub.names()
    assert git(tmp_path / "pages", "status", "--porcelain") == ""
    commit(tmp_path / "pages", {"late.txt": ""})
    assert_refused(hub, "has commits here that origin lacks")


def test_one_game_does_not_replace_another_but_a_moved_one_is_the_same(hub):
    commit(hub.game, {"a/main.py": "", "b/main.py": ""})
    hub.publish(folder=hub.game / "a")
    assert_refused(hub, "a repository has one site", folder=hub.game / "b")
    (hub.game / "a").rename(hub.game / "c")
    assert hub.publish({"index.html": b"two"}, hub.game / "c").startswith("Published")


def test_a_refused_push_says_why_and_changes_nothing(hub):
    hook = hub.bare / "hooks/pre-receive"
    hook.write_text(f"#!/bin/sh\necho '{GITHUB} is protected' >&2\nexit 1\n")
    hook.chmod(0o755)
    assert_refused(hub, "(?s)did not take the site.*github.com/Ada/moth.git is protected")
    hook.unlink()
    assert hub.publish().startswith("Published")


def test_what_is_missing_is_named(hub, tmp_path):
    assert_refused(hub, "is not in a git repository", folder=tmp_path)
    git(hub.game, "remote", "add", "gone", tmp_path / "gone.git")
    assert_refused(hub, "gone could not be reached", remote="gone")
    assert_refused(hub, "There are: gone, origin", remote="other")
    for name in "gone", "origin":
        git(hub.game, "remote", "remove", name)
    assert_refused(hub, "has no remote")


def test_a_linked_worktree_and_a_shallow_clone_can_publish(hub, tmp_path):
    git(hub.game, "worktree", "add", tmp_path / "linked")
    hub.publish(folder=tmp_path / "linked")
    git(hub.game, "push", "origin", "main")
    git(tmp_path, "clone", "--depth=1", "-b", "main", hub.bare.as_uri(), "shallow")
    hub.publish({"index.html": b"two"}, tmp_path / "shallow")
    assert git(hub.bare, "rev-list", "--count", "gh-pages") == "2"


def test_a_repository_needs_no_commit_of_its_own(hub, tmp_path):
    git(tmp_path, "init", "fresh")
    git(tmp_path / "fresh", "remote", "add", "home", hub.bare)
    assert "home is not on GitHub" in hub.publish(folder=tmp_path / "fresh")
    assert "index.html" in hub.names()


@pytest.mark.parametrize(
    ("remote", "site"),
    [
        ("git@github.com:Ada/My.Game.git", "https://ada.github.io/My.Game/"),
        ("ssh://git@ssh.github.com:443/ada/moth", "https://ada.github.io/moth/"),
        ("https://github.com/ada/Ada.github.io/", "https://ada.github.io/"),
        ("https://notgithub.com/ada/moth.git", ""),
    ],
)
def test_the_address_follows_from_the_remote(remote, site):
    assert site_address(remote, cname="") == site


@pytest.mark.parametrize("url", ["a:b@c/d@host/x", "token@host/x", "host/x?token=t"])
def test_credentials_are_taken_out_of_what_git_says(url):
    assert without_credentials(f"no 'https://{url}' here") == "no 'https://host/x' here"
