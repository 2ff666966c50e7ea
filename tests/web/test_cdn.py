"""pygbag's CDN is stood in for by a server of our own, and its runtime by stock_pygbag.py."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.browser.hosts import hosting
from web.build.cdn import TEMPLATE_URL, build_cdn
from web.locations import ROOT
from web.runtime import BuildError


def build(out):
    with hosting(out) as cdn:
        cdn.pages["default.tmpl"] = "{{cookiecutter.archive}}.apk {{cookiecutter.cdn}}default.tmpl"
        build_cdn(out, template_url=f"{cdn.url}default.tmpl")


def test_it_packs_the_whole_game_as_source_which_runs_as_pygbag_would_run_it(tmp_path):
    build(tmp_path / "cdn")
    assert (tmp_path / "cdn/index.html").read_text() == f"loopcade.apk {TEMPLATE_URL}"
    with zipfile.ZipFile(tmp_path / "cdn/loopcade.apk") as archive:
        assert archive.read("assets/main.py") == (ROOT / "main.py").read_bytes()
        names = archive.namelist()
        archive.extractall(tmp_path)
    assert "assets/game/host/sdl/stock_pygbag.py" in names
    assert any(name.endswith(".ogg") for name in names)
    assert not any("studio" in name for name in names)

    stand_in = sys.executable, Path(__file__).with_name("stock_pygbag.py")
    seen = json.loads(subprocess.check_output(stand_in, cwd=tmp_path / "assets").splitlines()[-1])
    assert seen == {"host": "StockHost", "title": "Loopcade", "copy": "#link", "volumes": [0, 0]}


def test_someone_elses_page_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(BuildError, match=r"holds index\.html"):
        build(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]


def test_offline_it_says_so_and_writes_nothing(tmp_path):
    with hosting(tmp_path) as cdn:
        cdn.stopped = True
        with pytest.raises(BuildError, match="needs pygbag's CDN"):
            build_cdn(tmp_path / "cdn", template_url=f"{cdn.url}default.tmpl")
    assert not (tmp_path / "cdn").exists()
