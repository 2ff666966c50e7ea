"""What cannot work in the page is said at build time, and what can is not refused."""

import re

import pytest

from web.runtime import BuildError

LOOP = """import asyncio, pygame
async def main():
    while True:
        pygame.display.flip()
        await asyncio.sleep(0)
"""
BLOCK = '# /// script\n# dependencies = [\n#   "pygame-ce",\n#   "{}",\n# ]\n# ///\n'


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"main.py": "\nimport scipy\nscipy.ones(1)"}, "main.py, line 2: SciPy needs compiled"),
        (
            {"main.py": BLOCK.format("pillow") + "from PIL import *"},
            "line 7: Pillow needs compiled",
        ),
        (
            {"main.py": "import a.b", "a/b.py": "import c\nc.d"},
            "a/b.py, line 1: c is not in the project",
        ),
        ({"main.py": "from a import b", "a/b.py": "from . import c", "a/c.py": "\nif:"}, "line 2"),
        ({"main.py": "import a\na.b", "a.py": "", ".gitignore": "a.py"}, "a.py is left out"),
        ({"main.py": "from a import tk", "a.py": "import tkinter as tk"}, "a.py, line 1: tkinter"),
        ({"main.py": "from subprocess import Popen as P\nP().wait()"}, "line 2: subprocess.Popen"),
        ({"main.py": "import socket\ndef go():\n socket.socket()\ngo()"}, "line 3: socket.socket"),
        (
            {"main.py": BLOCK.format("two words")},
            "main.py, line 1: the script block cannot be read",
        ),
        (
            {"main.py": "image.load(join('art', 'a.png'))", "art/a.png": "", ".gitignore": "art/"},
            'line 1: art/ is left out (.gitignore). To publish it, put "!art/"',
        ),
        ({"main.py": "class A:\n def copy(self) -> A: ..."}, "line 2: A is not defined yet"),
        ({"main.py": "if TYPE_CHECKING:\n import a\nb: a.B = 1"}, "line 3: a is not defined yet"),
        ({"main.py": "from OpenGL.GL import *"}, "line 1: PyOpenGL needs OpenGL"),
        ({"main.py": "set_mode(size, DOUBLEBUF | OPENGL)"}, "line 1: pygame.OPENGL cannot work"),
        ({"main.py": "try: import cv2\nexcept: sys.exit()\ncv2.a"}, "line 1: opencv-python needs"),
        ({"main.py": "import foes", "code/foes/bat.py": ""}, "from main.py. Is it code/foes?"),
        ({"main.py": "from engine import a", "../engine/a.py": ""}, "--main my-game/main.py"),
        ({"main.py": "load('../art/a.png')", "../art/a.png": ""}, "../art/a.png is outside"),
        ({"main.py": "load(TOP / 'art' / f'{a}.png')", "../art/a.png": ""}, "art is outside"),
        ({"main.py": "print(t'{1}')"}, "main.py is not valid Python 3.13"),
        ({"main.py": "try: ...\nexcept A, B: ..."}, "main.py is not valid Python 3.13"),
        ({"main.py": BLOCK.format("a @ git+file:///a")}, "line 4: git+file:///a is not a wheel"),
    ],
)
def test_what_is_sure_to_fail_stops_the_build(project, files, told):
    with pytest.raises(BuildError, match=re.escape(told)):
        project(files)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("def later():\n import scipy\n scipy.ones(1)\nlater()", "line 7: SciPy needs compiled"),
        ("import socket\nif online: socket.socket()", "line 7: socket.socket"),
        ("if fast: set_mode(size, pygame.OPENGL)", "line 6: pygame.OPENGL cannot work"),
        ("open('.tuning')", "line 6: .tuning is left out"),
    ],
)
def test_what_may_fail_is_a_warning(project, code, told):
    made = project({"main.py": f"{LOOP}{code}\nmain()", ".tuning": ""})
    assert f"Warning: main.py, {told}" in made.told


@pytest.mark.parametrize(
    "code",
    [
        "try:\n import scipy\n scipy.ones(1)\nexcept ImportError: pass",
        "if sys.platform != 'emscripten':\n import serial, socket\n socket.socket(serial)",
        "import typing\nif typing.TYPE_CHECKING:\n from scipy import ndarray\nx: 'ndarray'",
        "import threading\nlock = threading.Lock()",
        "import socket\ndef never_called(): socket.socket()",
        "import sys\nsys.path.append('tools')\nimport helper\nhelper.go",
        "import pygbag.aio as asyncio, js\njs.go",
        "class A:\n def copy(self, n: int) -> 'A':\n  b: B = 1\nclass B: ...\ndef f(a: A): ...",
        r"load('Tools\\HELPER.py')",
        "def unused():\n import cv2\n cv2.a",
        "is_3d = screen.get_flags() & pygame.OPENGL",
        "import tkinter\nif os.name == 'nt': tkinter.Tk()",
        "from PIL import Image\ndef unused(): Image.open()",
        "if sys.version_info < (3,): import tools.b",
        "def box():\n import wx\n wx.App()\ntry: box()\nexcept ImportError: pass",
        "while queue: queue.pop().update()",
        "type Point = tuple[int, int]\ndef first[T](items: list[T]): ...",
    ],
)
def test_what_works_passes_in_silence(project, code):
    unreached = {
        "tools/helper.py": "",
        "tools/old.py": "print 'a'",
        "tools/b.py": "import cv2\ncv2.a",
    }
    assert project({"main.py": LOOP + code} | unreached).told == ""


def test_an_unused_import_that_would_fail_is_skipped(project):
    code = "\ufeffimport scipy as np, json\r\nfrom turtle import (\r\n  width,\r\n)\r\nkept = json"
    made = project({"main.py": code})
    assert made.files["main.py"] == b"import json\npass\n\n\nkept = json"
    assert made.told == ""


def test_a_module_for_windows_that_is_only_tried_fails_as_on_other_desktops(project):
    code = "import ctypes\ntry: ctypes.windll.user32\nexcept AttributeError: went_on = True"
    made, names = project({"main.py": code}), {}
    exec(made.files["main.py"].replace(b"import ctypes", b"import no_ctypes"), names)
    assert (made.told, names["went_on"]) == ("", True)
