import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from web.build.files import digest, zip_of
from web.build.record import OUR_PAGE, RECORD
from web.build.write.archive import write_zip
from web.build.write.folder import write_site
from web.runtime import BuildError


def release(digit):
    name = f"files/games-{digit * 16}.pack.gz"
    return {"index.html": OUR_PAGE + name.encode(), name: digit.encode() * 1000}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_release_replaces_the_old_and_spares_other_files(tmp_path):
    write_site(tmp_path, release("a"))
    theirs = {"CNAME": b"example.org", "files/notes.txt": b"mine"}
    theirs |= {"files/invoice-20240315.pdf": b"due", ".draft.1.unfinished": b"mine too"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    write_site(tmp_path, release("b"))
    assert contents(tmp_path) == release("b") | theirs


@pytest.mark.parametrize("files_written", [0, 1, 2])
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
    monkeypatch.undo()
    write_site(tmp_path, release("c"))
    assert contents(tmp_path) == release("c")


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


@pytest.mark.parametrize("built_before", [False, True])
@pytest.mark.parametrize("name", ["index.html", "worker.js", "licenses.txt"])
def test_someone_elses_file_or_edit_stops_the_build(tmp_path, name, built_before):
    others = {"worker.js": b"ours", "licenses.txt": b"ours"}
    if built_before:
        write_site(tmp_path, release("a") | others)
    (tmp_path / name).write_text("Mine")
    before = contents(tmp_path)
    with pytest.raises(BuildError, match=f"holds {name}"):
        write_site(tmp_path, release("b") | others)
    assert contents(tmp_path) == before


def test_a_file_is_not_deleted_once_edited_or_if_it_was_there_first(tmp_path):
    (tmp_path / "same.txt").write_text("same")
    write_site(tmp_path, release("a") | {"same.txt": b"same", "edited.txt": b"ours"})
    (tmp_path / "edited.txt").write_text("mine")
    write_site(tmp_path, release("a"))
    assert contents(tmp_path) == release("a") | {"same.txt": b"same", "edited.txt": b"mine"}


def test_a_record_reaches_nothing_outside_its_folder(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "mine").write_text("mine")
    record = f'{{"written by loopcade": {{"../mine": ["{digest(b"mine")}"]}}}}'
    (tmp_path / "out" / RECORD).write_text(record)
    write_site(tmp_path / "out", release("a"))
    assert (tmp_path / "mine").exists()
    (tmp_path / "out" / RECORD).write_text("[1]")
    with pytest.raises(BuildError, match="is not a Loopcade build's record"):
        write_site(tmp_path / "out", release("a"))


def test_a_zip_replaces_only_an_untouched_one_of_ours(tmp_path):
    write_zip(tmp_path / "web.zip", release("a"))
    write_zip(tmp_path / "web.zip", release("b"))
    with zipfile.ZipFile(tmp_path / "web.zip", "a") as archive:
        archive.writestr("mine.txt", "added by hand")
    (tmp_path / "other.zip").write_bytes(zip_of({"index.html": b"mine"}))
    (tmp_path / "main.py").write_text("mine")
    before = contents(tmp_path)
    for name in before:
        with pytest.raises(BuildError, match="No Loopcade build wrote"):
            write_zip(tmp_path / name, release("a"))
    with pytest.raises(BuildError, match="is a folder"):
        write_zip(tmp_path, release("a"))
    assert contents(tmp_path) == before
