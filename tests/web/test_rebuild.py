"""`serve` does again only what a save has changed, and gets what a fresh build would."""

import random
import shutil
from dataclasses import replace

import deflate
import pytest

from web.arcade.build import options_for
from web.build.pipeline import build
from web.build.serve.live import LiveSite
from web.build.serve.watch import saves
from web.locations import ROOT
from web.new import write_starter

ASSET_BYTES = 400_000


@pytest.fixture
def game(tmp_path):
    write_starter(tmp_path)
    for number in 1, 2:
        (tmp_path / f"{number}.ogg").write_bytes(random.Random(number).randbytes(ASSET_BYTES))
    shutil.copy(ROOT / "docs/images/menu.png", tmp_path / "icon.png")
    return tmp_path


@pytest.mark.slow
def test_each_kind_of_save_is_noticed_and_gives_the_site_of_a_fresh_build(game):
    site = LiveSite(game / "build/web", game, options_for(game))
    changes = saves(game, site.options)
    for save in (
        lambda: None,
        lambda: (game / "main.py").write_text("import json, pygame\npygame.K_SPACE"),
        lambda: (game / "1.ogg").write_bytes(random.Random(3).randbytes(ASSET_BYTES)),
        lambda: shutil.copy(ROOT / "docs/images/editor.png", game / "icon.png"),
        lambda: (game / "2.ogg").rename(game / "3.ogg"),
    ):
        save()
        next(changes)
        site.build()
        written = {name: (site.out / name).read_bytes() for name in site.files}
        fresh = build(game, replace(site.options, is_for_development=True), lambda files: None)
        assert written == site.files == fresh.files


@pytest.mark.slow
def test_saving_code_compresses_only_the_code_even_after_a_mistake(game, monkeypatch):
    site = LiveSite(game / "build/web", game, options_for(game))
    site.build()
    code = (game / "main.py").read_text()
    (game / "main.py").write_text("if:")
    site.build()
    assert site.error

    compressed, compress = [], deflate.gzip_compress
    monkeypatch.setattr(
        deflate, "gzip_compress", lambda *a: compressed.append(a[0]) or compress(*a)
    )
    (game / "main.py").write_text(f"{code}# Edited")
    site.build()
    code, listing = compressed
    assert b"# Edited" in code
    assert listing.startswith(b'{"files":')
