"""A game with no `id` setting gets one that lasts."""

from pathlib import Path

import pytest

from tests.sites import built, manifest_in, site_files
from web.build.options import Options
from web.build.pipeline import build
from web.locations import ID_FILE
from web.runtime import BuildError

MOTH = "import pygame\npygame.display.set_caption('Moth')\n"


def game(folder, source=MOTH):
    folder.mkdir(exist_ok=True)
    (folder / "main.py").write_text(source)
    return folder


def built_id(folder, **options):
    page = build(folder, Options(**options), lambda files: None).files["index.html"]
    project = manifest_in(page)["project"]
    return project["id"], project["idSuffix"]


def test_the_id_outlives_the_caption_and_the_folder_and_is_not_another_games(tmp_path):
    assert f"Made {ID_FILE}" in "".join(built(game(tmp_path / "a")).notes)
    first = built_id(tmp_path / "a")
    moved = (tmp_path / "a").rename(tmp_path / "b")
    assert built_id(game(moved, MOTH.replace("Moth", "Lamp"))) == first
    other = built_id(game(tmp_path / "c", f"{MOTH}lives = 3"))
    assert other[0] == first[0] == "moth"
    assert other[1] != first[1]


def test_the_same_source_gives_the_same_site_with_the_file_or_without(tmp_path, monkeypatch):
    site = site_files(game(tmp_path / "a"))
    file = tmp_path / "a" / ID_FILE
    resaved = file.read_text().replace("\n", "\r\n").encode("utf-8-sig")
    file.write_bytes(resaved)
    assert site_files(tmp_path / "a") == site
    assert file.read_bytes() == resaved

    def read_only(path, *arguments, real=Path.open, **options):
        if path.name == ID_FILE:
            raise OSError(30, "Read-only file system")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", read_only)
    again = built(game(tmp_path / "b"))
    assert again.files == site
    assert "could not be made (Read-only file system)" in "".join(again.notes)


def test_games_that_start_from_one_tutorial_get_ids_of_their_own(tmp_path):
    one, two = (built_id(game(tmp_path / name), is_for_development=True) for name in "ab")
    assert one != two
    assert built_id(tmp_path / "a") == one


def test_a_setting_needs_no_file_and_a_damaged_file_is_refused(tmp_path):
    (game(tmp_path) / "loopcade.toml").write_text('id = "mine"')
    assert built_id(tmp_path) == ("mine", "")
    assert not (tmp_path / ID_FILE).exists()
    (tmp_path / "loopcade.toml").unlink()
    for damaged in (b"", b"<<<<<<< HEAD", b'id = "moth"', b"\xff\xfe"):
        (tmp_path / ID_FILE).write_bytes(damaged)
        with pytest.raises(BuildError, match="has been changed"):
            site_files(tmp_path)
