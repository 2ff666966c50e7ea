"""The published source must be enough to relink a site, with nothing from this checkout."""

import json
import shutil
import subprocess
import sys
import tarfile
from functools import partial

import pytest

from web.build.options import Options
from web.build.pipeline import build
from web.build.write.folder import write_site
from web.new import STARTER
from web.runtime import BuildError, pins
from web.runtime.relink import RELEASE, relink


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    build(STARTER, Options(keeps_own_saves=True), partial(write_site, folder))
    return folder


@pytest.fixture
def source(site, tmp_path):
    with tarfile.open(site / "runtime-source.tar.xz") as archive:
        archive.extraction_filter = lambda member, _: member
        archive.extractall(tmp_path / "source")
    return tmp_path / "source"


def python_in(folder, *arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, text=True)


def release_of(site):
    return json.loads(RELEASE.search((site / "index.html").read_text("utf-8"))[0])


def test_the_published_recipe_gives_a_site_its_runtime_back(site, source, tmp_path):
    # Without these it takes the pinned sources, and so finds every step in the cache.
    for library in pins.PYGAME, pins.MPG123:
        shutil.rmtree(source / library.folder)
    old, new = shutil.copytree(site, tmp_path / "old"), tmp_path / "new"
    parts = release_of(site)["parts"]
    for name in "python", "glue", "library":
        (old / parts[name]["url"]).write_bytes(b"another runtime")
    python_in(source, "-m", "runtime.relink", old, new)
    assert release_of(new) == release_of(site)
    for part in parts.values():
        assert (new / part["url"]).read_bytes() == (site / part["url"]).read_bytes()


PREPROCESS = """
from runtime import compiler, download, edits, ensure_toolchain, notices, recipe
toolchain = ensure_toolchain()
for library in recipe.PYGAME, recipe.MPG123:
    notices._sections(library.source)
    with download.unpacked(library.source) as tree:
        edits.apply_edits(tree, library.edits)
        files = [next(tree.glob(pattern)) for pattern in library.files]
        flags = *library.flags, *compiler.include_flags(toolchain, tree, library.uses)
        flags += tuple(compiler.for_clang(toolchain, recipe.TUNED.hot))
        print("my_change" in toolchain.run(toolchain.clang, "-E", *flags, *files, cwd=tree))
"""
STEPS = """
from runtime import compiler, recipe
for library in recipe.PYGAME, recipe.MPG123:
    print(compiler.library_folder(library, recipe.TUNED).name)
"""


def test_the_published_libraries_are_whole_and_a_change_to_one_is_compiled(source):
    before = python_in(source, "-c", STEPS).split()
    for library, file in (pins.PYGAME, "src_c/draw.c"), (pins.MPG123, "src/libmpg123/layer3.c"):
        with (source / library.folder / file).open("a") as code:
            code.write("int my_change;\n")
    assert not {*before} & {*python_in(source, "-c", STEPS).split()}
    assert python_in(source, "-c", PREPROCESS).split() == ["True", "True"]


def test_relinking_writes_over_nothing_and_takes_only_our_sites(site, tmp_path):
    with pytest.raises(BuildError, match="already exists"):
        relink(site, tmp_path)
    (tmp_path / "index.html").write_text("<p>Hello")
    with pytest.raises(BuildError, match="not a site that Loopcade built"):
        relink(tmp_path, tmp_path / "new")
