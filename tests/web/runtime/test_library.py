"""These run the browser's runtime under the toolchain's node."""

import gzip
import zipfile

import pytest

from web.runtime import BuildError, imports_of, pack_libraries
from web.runtime.library import modules_to_ship, run_headless


@pytest.fixture(scope="module")
def libraries(runtime):
    return pack_libraries(runtime, {"asyncio", "random", "shutil", "game.engine", "numpy"})


def test_imports_are_found_anywhere_in_a_file_however_it_was_saved(tmp_path):
    file = tmp_path / "game.py"
    source = (
        "import os.path as p\nfrom . import x\ndef f():\n  from xml import dom\n  asyncio.gather"
    )
    file.write_text(source, "utf-8-sig", newline="\r\n")
    assert imports_of([file]) == {"os.path", "xml", "xml.dom", "asyncio.gather"}


def test_a_syntax_error_is_reported_with_its_place(tmp_path):
    (tmp_path / "game.py").write_text("pass\nimport\n")
    with pytest.raises(BuildError, match=r"game\.py, line 2"):
        imports_of([tmp_path / "game.py"])


def test_asyncio_is_shipped_only_to_a_game_that_does_more_than_run_and_sleep():
    usual = {"asyncio", "asyncio.run", "asyncio.sleep"}
    assert modules_to_ship(usual, {"asyncio"}) == []
    assert modules_to_ship(usual | {"asyncio.gather"}, {"asyncio"}) == ["asyncio"]


def test_the_core_holds_what_is_imported_and_little_else(libraries):
    names = set(zipfile.ZipFile(libraries.core).namelist())
    assert {"random.pyc", "bisect.pyc", "shutil.pyc", "pygame/__init__.pyc"} <= names
    assert not {"asyncio/__init__.pyc", "inspect.pyc", "pygame/freesansbold.ttf"} & names
    assert not [name for name in names if name.endswith(".py")]


def test_a_game_runs_and_reports_errors_on_the_core_alone(runtime, libraries):
    game = """
import dataclasses, js, pygame, random, shutil, traceback
@dataclasses.dataclass
class Point:
    x: int = 3
pygame.init()
pygame.display.set_mode((8, 8)).fill("red")
print(Point(), random.Random(1).randrange(100), shutil.which("none"), js.Math.max(1, 2))
try:
    Point().y
except AttributeError:
    print(traceback.format_exc().splitlines()[-1])
import os; print(os.path.getsize("/lib/python313.zip"))
"""
    first, second, size = run_headless(runtime, libraries.core, game, libraries.full).splitlines()
    assert int(size) == libraries.core.stat().st_size, "the whole library was fetched"
    assert first == "Point(x=3) 17 None 2"
    assert second.startswith("AttributeError: 'Point' object has no attribute 'y'")


@pytest.mark.parametrize(
    "python, printed",
    [
        ("print('é'.encode('cp1252'))", r"b'\xe9'"),
        ("from zipfile import ZipFile; print(isinstance(ZipFile, type))", "True"),
        ("import tempfile; print('mkdtemp' in dir(tempfile))", "True"),
        ("import pygame; pygame.init(); print(pygame.Font(None, 20).size('hi')[0] > 5)", "True"),
        (
            "import pygame; pygame.init(); print(pygame.font.SysFont('freesansbold', 9).name)",
            "FreeSans",
        ),
        (
            "import asyncio\nasyncio.sleep = 'ours'\n"
            "print(type(asyncio.get_event_loop()).__name__, asyncio.sleep)",
            "WebLoop ours",
        ),
    ],
    ids=["encoding", "stand-in", "its names", "font", "system font", "asyncio"],
)
def test_what_the_build_did_not_foresee_is_fetched(runtime, libraries, python, printed):
    assert run_headless(runtime, libraries.core, python, libraries.full).strip() == printed


def test_the_whole_library_may_arrive_gzipped(runtime, libraries, tmp_path):
    packed = tmp_path / "library.gz"
    packed.write_bytes(gzip.compress(libraries.full.read_bytes(), 1))
    python = "import colorsys, email.utils; print(colorsys.rgb_to_hsv(1, 0, 0))"
    assert run_headless(runtime, libraries.core, python, packed).strip() == "(0.0, 1.0, 1)"


def test_a_module_that_no_library_has_fetches_nothing(runtime, libraries, tmp_path):
    python = "try:\n  import numpy\nexcept ModuleNotFoundError as error:\n  print(error.name)"
    assert run_headless(runtime, libraries.core, python, tmp_path / "absent").strip() == "numpy"
