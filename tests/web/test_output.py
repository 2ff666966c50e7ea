from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from web.output import OUR_PAGE, write_site
from web.runtime import BuildError


def release(digit):
    name = f"files/games-{digit * 16}.pack.gz"
    return {"index.html": OUR_PAGE + name.encode(), name: digit.encode() * 1000}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_release_replaces_the_old_and_spares_other_files(tmp_path):
    write_site(tmp_path, release("a"))
    theirs = {"CNAME": b"example.org", "files/notes.txt": b"mine"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    write_site(tmp_path, release("b"))
    assert contents(tmp_path) == release("b") | theirs


@pytest.mark.parametrize("files_written", [0, 1])
def test_an_interrupted_build_leaves_the_last_site_whole(tmp_path, monkeypatch, files_written):
    write_site(tmp_path, release("a"))
    allowed, replace = iter(range(files_written)), Path.replace

    def interrupt(path, target):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        replace(path, target)

    monkeypatch.setattr(Path, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_site(tmp_path, release("b"))
    assert release("a").items() <= contents(tmp_path).items()


def test_a_damaged_site_is_repaired(tmp_path):
    write_site(tmp_path, release("a"))
    next(tmp_path.glob("files/*")).write_bytes(b"rot")
    (tmp_path / ".index.html.99.unfinished").write_bytes(b"from a build that was killed")
    write_site(tmp_path, release("a"))
    assert contents(tmp_path) == release("a")


def test_builds_at_the_same_time_leave_one_whole_release(tmp_path):
    releases = [release(digit) for digit in "0123456789"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: write_site(tmp_path, files), releases))
    assert contents(tmp_path) in releases


def test_someone_elses_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("My home page")
    with pytest.raises(BuildError, match="holds another site"):
        write_site(tmp_path, release("a"))
    assert contents(tmp_path) == {"index.html": b"My home page"}
