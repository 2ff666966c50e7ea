"""How a game's late files are laid out in pieces."""

import random

import pytest

from web.build.pack.late import MARK, SLICE_BYTES, late_files


def art(count, size, name="art/{}.bin"):
    return {name.format(n): random.Random(n).randbytes(size) for n in range(count)}


def test_a_small_games_files_are_not_late(project):
    assert not late_files(project(art(2, 100_000)).game).pieces


def test_the_pieces_are_the_files_end_to_end(project):
    files = art(40, 7_000) | art(2, 300_001, "music/{}.bin")
    late = late_files(project(files | {"empty.txt": "", "more.py": "A = 1"}).game)
    assert late.sizes == {name: len(data) for name, data in files.items()}
    joined = b"".join(piece.removeprefix(MARK) for piece in late.pieces)
    assert joined == b"".join(files[name] for name in late.sizes)
    assert max(map(len, late.pieces)) <= SLICE_BYTES + 1


def test_what_the_code_names_comes_first_and_screenshots_last(project):
    names = "z/hero.bin", "levels/1.bin", "b/other.bin", "a/Screenshot 1.bin"
    code = "import os; open('z/hero.bin'); os.listdir('levels')"
    game = project({"main.py": code} | dict.fromkeys(names, bytes(100_000))).game
    assert tuple(late_files(game).sizes) == names


@pytest.mark.parametrize(
    "change", [{"art/new.bin": "new"}, {"art/150.bin": bytes(30_000)}, {"main.py": "A = 1"}]
)
def test_a_change_to_one_file_changes_few_bytes(project, change):
    before = late_files(project(art(300, 10_000)).game).pieces
    after = late_files(project(change).game).pieces
    assert sum(map(len, set(after) - set(before))) < 100_000


@pytest.mark.parametrize("static", [0, 900])
def test_no_mix_of_sizes_takes_a_site_past_the_files_that_itch_allows(project, static):
    files = {f"{n:03}/a.bin": bytes(1 if n % 2 else 66_000) for n in range(700)}
    files |= art(static, 10, "static/{}.bin")
    assert len(late_files(project(files).game).pieces) + static < 950
