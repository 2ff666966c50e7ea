"""pygbag's CDN is stood in for by a server of our own, so these do not run its runtime."""

import zipfile

import pytest

from tests.browser.hosts import hosting
from web.cdn import TEMPLATE_URL, build_cdn
from web.project import ROOT
from web.runtime import BuildError


def test_it_packs_the_whole_game_as_source_under_pygbags_page(tmp_path):
    with hosting(tmp_path) as cdn:
        cdn.pages["default.tmpl"] = "{{cookiecutter.archive}}.apk {{cookiecutter.cdn}}default.tmpl"
        build_cdn(tmp_path / "cdn", template_url=f"{cdn.url}default.tmpl")
    assert (tmp_path / "cdn/index.html").read_text() == f"loopcade.apk {TEMPLATE_URL}"
    with zipfile.ZipFile(tmp_path / "cdn/loopcade.apk") as archive:
        assert archive.read("assets/main.py") == (ROOT / "main.py").read_bytes()
        names = archive.namelist()
    assert "assets/game/host/sdl/stock_pygbag.py" in names
    assert any(name.endswith(".ogg") for name in names)
    assert not any("studio" in name for name in names)


def test_offline_it_says_so_and_writes_nothing(tmp_path):
    with hosting(tmp_path) as cdn:
        cdn.stopped = True
        with pytest.raises(BuildError, match="needs pygbag's CDN"):
            build_cdn(tmp_path / "cdn", template_url=f"{cdn.url}default.tmpl")
    assert not (tmp_path / "cdn").exists()
