"""The choice of variant and modules. `run` uses the browser's runtime under node."""

import random
import shutil

import pytest

from web.runtime import BuildError, Runtime, pack_libraries

STARTER = "import asyncio, pygame\nasyncio.run(asyncio.sleep(0))\npygame.draw.rect"


@pytest.mark.parametrize(
    "source, variant",
    [
        (STARTER, "lean"),
        ("import base64, dataclasses, json, pickle, random, zlib, numpy", "lean"),
        ("import pygame as p\np.font.Font(None, 9)", "game"),
        ("from pygame import *", "game"),
        ("from settings import *\npg.font.SysFont('x', 9)", "game"),
        ("import pygame.freetype", "game"),
        ("import asyncio as a\na.gather()", "game"),
        ("from xml.etree import ElementTree", "game"),
        ("import decimal", "full"),
        ("exec(input())", "full"),
        ("größe = 1\nprint(größe)", "full"),
        ("open('a', encoding='Shift-JIS')", "full"),
        ("eval(input())", "full"),
        ("import größe", "full"),
        ("__import__('decimal')", "full"),
        ("\ufeffprint('größe')  # año", "lean"),
    ],
)
def test_the_smallest_variant_that_will_do_is_chosen(libraries, source, variant):
    assert libraries(source).variant == variant


@pytest.mark.parametrize(
    "source, printed",
    [
        ("def saludar(año): ...\nprint(1)", "1"),
        ("class Größe: ...\nprint(dict(ñ=1))", "{'ñ': 1}"),
        ("\ufb01le = 1\nprint(file)", "1"),
        (r'print("\N{BLACK HEART SUIT}")', "♥"),
        (r'print(__import__("re").sub(r"\N{DIGIT ONE}", "a", "1"))', "a"),
        ('import csv, pygame\nprint(f"{"a" + pygame.font.get_default_font()[0]}")', "af"),
        ('import decimal\nprint(f"{\n decimal.Decimal(2)}")', "2"),
        (
            "print('é'.encode('idna'), 'é'.encode('ascii', 'namereplace')[3:8])",
            "b'xn--9ca' b'LATIN'",
        ),
    ],
)
def test_the_runtime_that_is_chosen_runs_the_code(run, source, printed):
    assert run(source) == printed


def test_the_core_holds_what_is_imported_and_little_else(libraries):
    modules = libraries(f"import random, platform\nplatform.window.alert\n{STARTER}").modules
    assert {"random", "bisect", "pygame"} <= modules
    assert not {"asyncio", "platform", "inspect", "traceback", "typing", "re"} & modules
    assert "platform" in libraries("import platform\nplatform.system()").modules


def test_a_copy_of_the_folder_is_the_same_runtime(runtime, tmp_path):
    copy = Runtime(shutil.copytree(runtime.folder, tmp_path / "copy"))
    assert pack_libraries(copy, ["csv"]) == pack_libraries(runtime, ["csv"])
    assert {"js", "xml.dom.minidom", "pygame.mixer", "pygame.gfxdraw"} <= copy.imports.keys()
    assert not {"numpy", "tkinter", "ssl", "pygame.pypm"} & copy.imports.keys()


def test_a_game_runs_and_reports_errors_without_the_whole_library(run):
    game = """
import asyncio.tasks, base64, csv, dataclasses, hashlib, pygame, pygame.freetype, random, time
from xml.etree import ElementTree
@dataclasses.dataclass
class Point:
    x: int = 3
pygame.init()
pygame.display.set_mode((8, 8)).fill("red")
print(Point(), random.Random("a").randrange(100), ElementTree.fromstring("<a b='c'/>").get("b"))
print(hashlib.md5(b"").hexdigest()[:4], time.strptime("1999", "%Y").tm_year, "é".encode("cp850"))
print(pygame.font.SysFont("arial", 9).name, pygame.freetype.Font(None, 9).name)
try:
    Point().y
except AttributeError:
    print(__import__("traceback").format_exc().splitlines()[-1][:14])
"""
    assert run(game).splitlines() == [
        f"Point(x=3) {random.Random('a').randrange(100)} c",
        r"d41d 1999 b'\x82'",
        "FreeSans FreeSans",
        "AttributeError",
    ]


def test_what_the_build_did_not_foresee_is_fetched_or_explained(run):
    source = "print(__import__('color' + 'sys').rgb_to_hsv(1, 0, 0))"
    assert run(source, "library") == "(0.0, 1.0, 1)"
    with pytest.raises(BuildError, match="ImportError: colorsys could not be fetched"):
        run(source)
    with pytest.raises(BuildError, match="No module named 'numpy'"):
        run("import numpy")


def test_a_dataclass_still_describes_itself(run):
    source = "import dataclasses\n@dataclasses.dataclass\nclass P:\n  x: int = 3\nprint(P.__doc__)"
    assert run(source, "library") == "P(x: int = 3)"


def test_the_full_link_has_what_the_lab_promises(run):
    source = """
import asyncio, bz2, decimal, hashlib, unicodedata, xml.dom.minidom, zoneinfo
print(decimal.Decimal(1) / 8, unicodedata.name("é")[:5], bz2.decompress(bz2.compress(b"a")))
print(len(hashlib.algorithms_available), abs.__doc__)
"""
    assert run(source, "library").splitlines() == [
        "0.125 LATIN b'a'",
        "14 Return the absolute value of the argument.",
    ]


def test_a_projects_own_module_comes_before_the_librarys(run):
    source = """
import sys
open("/tmp/copy.py", "w").write("print('mine')")
sys.path.insert(0, "/tmp")
import copy
"""
    assert run(source) == "mine"


def test_a_module_of_a_larger_link_says_how_to_get_it(run):
    with pytest.raises(BuildError, match=r"left out 'unicodedata'.*plain `import`"):
        run("__import__('unicode' + 'data')")


def test_a_variant_that_the_folder_lacks_comes_from_the_cache(runtime, tmp_path):
    assert Runtime(tmp_path).variant_parts("game") == runtime.variant_parts("game")
