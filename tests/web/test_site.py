import json
import os
import re
import zipfile

import pytest

from tests.browser.harness import copy_project
from tests.sites import assert_conforms, manifest_in, site_files
from tests.typescript import tsc
from web.build import prebuilt
from web.build.assemble.manifest import Manifest
from web.build.write.archive import write_zip
from web.locations import ROOT
from web.pads.choice import arranged
from web.runtime import BuildError, Download, ensure_runtime
from web.runtime.cache import cache_folder


@pytest.fixture(scope="module")
def files():
    return site_files(url='https://example.org/a"b/')


def part(files, name):
    return Download("", next(d for path, d in files.items() if f"files/{name}-" in path)).data


def listing(files, pack):
    return {name for name, _ in json.loads(part(files, pack).partition(b"\n")[0])}


def test_the_same_source_gives_the_same_bytes_wherever_and_whenever(tmp_path, monkeypatch):
    first, second = copy_project(tmp_path / "one"), copy_project(tmp_path / "the other/deeper")
    for path in second.rglob("*"):
        os.utime(path, (0, 0))
    (second / "game/.main.py.swp").write_text("An editor's scraps")
    (second / "game/scene.py~").write_text("More of them")
    expected = site_files(first)
    monkeypatch.setattr(prebuilt, "cache_folder", lambda: tmp_path)
    (tmp_path / "bytecode.zip").write_text("Damaged, so all is compiled afresh")
    assert site_files(second) == expected


def test_a_change_to_one_game_renames_only_its_pack(tmp_path):
    source = copy_project(tmp_path)
    before = site_files(source)
    with (source / "game/runner/game.py").open("a") as file:
        file.write("CHANGED = True\n")
    after = site_files(source)
    changed = sorted(name for name in after if after[name] != before.get(name))
    assert [name.split("-")[0] for name in changed] == ["files/runner", "index.html"]
    assert changed[0] not in before


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("game/scene.py", "\nif:\n", 'game/scene.py", line 2'),
        ("game/scene.py", "return 1\n", "'return' outside function"),
        ("web/player/frames.js", "\nlet = = 1", "web/player/frames.js:2"),
    ],
)
def test_a_mistake_is_reported_by_file(tmp_path, name, text, told):
    (copy_project(tmp_path) / name).write_text(text)
    with pytest.raises(BuildError, match=re.escape(told)):
        site_files(tmp_path)


def test_packs_hold_what_each_moment_needs(files):
    menu, runner, lab = (listing(files, pack) for pack in ("menu", "runner", "lab"))
    assert {"main.py", "game/engine/loop.pyc", "game/shell/art/runner.png"} <= menu
    assert "game/runner/game.pyc" in runner
    assert "game/lab/lessons/walk.py" in lab
    assert listing(files, "runner_tunes") == {"game/runner/sounds/tune.ogg"}
    assert "game/runner/sounds/jump.ogg" in listing(files, "runner_effects")
    assert [name for name in menu if name.endswith(".py")] == ["main.py"]
    assert not [name for name in menu | runner if re.search(r"studio|/sdl/window|\.ogg", name)]


def test_the_page_has_a_title_an_icon_and_a_link_preview(files):
    page = files["index.html"].decode()
    assert "<title>Loopcade</title>" in page
    assert 'og:image" content="https://example.org/a&quot;b/preview.png"' in page
    assert not re.search(r"\{\{(cookiecutter|loopcade)", page)
    icons = [icon["src"] for icon in json.loads(files["manifest.webmanifest"])["icons"]]
    assert {*re.findall(r'href="([^"]+)"', page), *icons, "preview.png"} <= files.keys()


def test_the_arcade_starts_on_the_smallest_variant(files):
    lean = ensure_runtime().variant_parts("lean")["python"]
    assert part(files, "python") == lean.data


def test_the_manifest_is_as_both_languages_declare_it(files, tmp_path):
    manifest = manifest_in(files["index.html"])
    assert_conforms(manifest, Manifest)
    manifest["project"]["pads"] = [pad._asdict() for pad in arranged(["Space"])]
    declared = (ROOT / "web/player/manifest.d.ts").read_text("utf-8")
    (tmp_path / "a.ts").write_text(f"{declared}const built: Manifest = {json.dumps(manifest)}")
    assert tsc("--strict", "--noEmit", "--lib", "es5", "a.ts", cwd=tmp_path) == 0


def test_the_notices_cover_what_is_shipped(files):
    notices = files["licenses.txt"].decode()
    for name in (
        "pygame-ce",
        "LESSER GENERAL PUBLIC",
        "freesansbold.ttf",
        "@codemirror/view",
        "@lezer/lr",
        "XZ Utils",
    ):
        assert name.lower() in notices.lower()
    assert "patch" in notices
    assert b"alphablit.c" in files["changes.patch"]


def test_nothing_names_a_folder_of_the_machine_that_built_it(files):
    for name, data in files.items():
        plain = Download("", data).data if name.endswith((".gz", ".lzma")) else data
        for folder in (ROOT / "game", ROOT / "web", cache_folder()):
            assert os.fsencode(folder) not in plain, name


def test_the_zip_is_the_site_with_its_page_at_the_top(files, tmp_path):
    write_zip(tmp_path / "web.zip", files)
    with zipfile.ZipFile(tmp_path / "web.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert "index.html" in files


@pytest.mark.parametrize(
    ("files", "told"),
    [({str(n): b"" for n in range(1001)}, "1001 files"), ({"n" * 241: b""}, "241 characters")],
)
def test_a_zip_that_itch_would_refuse_is_not_made(tmp_path, files, told):
    with pytest.raises(BuildError, match=told):
        write_zip(tmp_path / "web.zip", files)
    assert not list(tmp_path.iterdir())
