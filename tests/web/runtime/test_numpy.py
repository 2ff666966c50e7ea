"""NumPy in the browser's runtime, under node. Native NumPy gives the right answers."""

import subprocess
import sys

import pytest

from tests.web.runtime.test_signatures import WRONG_ARITIES
from web.build.analyse.needs import needs_of
from web.build.analyse.numpy_use import uses_numpy
from web.build.analyse.outline import read
from web.build.analyse.program import Program
from web.runtime import ensure_toolchain, pack_libraries, with_numpy
from web.runtime.headless import run_headless
from web.runtime.library import variant_of
from web.runtime.pack import split_files

TRIES = "try:\n import numpy\nexcept ImportError:\n numpy = None"
GAME = """
import os
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import numpy as np, pygame
grid = np.arange(12).reshape(4, 3)
surface = pygame.surfarray.make_surface(np.dstack([grid] * 3) * 20)
pygame.surfarray.pixels3d(surface)[1] = 7
print(surface.get_at((1, 2)), pygame.surfarray.array3d(surface).sum())
print(pygame.surfarray.array_green(surface)[2], pygame.surfarray.array_colorkey(surface)[0])
print(np.linalg.solve([[3, 1], [1, 2]], [9, 8]), np.fft.rfft([1, 2, 3, 4]))
# The two generators have a copy each of these distributions.
for chance in np.random.default_rng(1), np.random.RandomState(1):
    print(chance.poisson(50, 3), chance.binomial(90, 0.5, 3), chance.normal(size=2).round(6))
"""
UNFORESEEN = """
import numpy as np
np.savetxt("/tmp/a.txt", [3, 1, 3])
np.savez_compressed("/tmp/a.npz", a=np.loadtxt("/tmp/a.txt"))
loaded = np.load("/tmp/a.npz")["a"].astype(int)
print(np.unique(loaded), np.median([1, 2]), np.zeros(1, "i1,f4").dtype)
"""


@pytest.fixture(scope="module")
def run_with_numpy(runtime):
    def run(source, *further):
        needs = needs_of([read("main.py", source.encode())])
        parts = pack_libraries(with_numpy(runtime), needs).parts
        chosen = {name: parts[name].data for name in ("python", "glue", "core", *further)}
        return run_headless(ensure_toolchain(), chosen, source).strip()

    return run


@pytest.mark.parametrize(
    "main, package, expected",
    [
        ("import numpy as np", "", True),
        ("def f():\n from numpy.random import rand", "", True),
        ("import pygame as pg\npg.surfarray.array3d(s)", "", True),
        ("from pygame import *\nsndarray.array(s)", "", True),
        ("from pygame.surfarray import array3d", "", True),
        (TRIES, "", True),
        ("import lib", "import numpy", True),
        ("import lib", "def fade(s):\n pygame.surfarray.pixels_alpha(s)", True),
        ("import lib", TRIES, False),
        ("import lib", "try:\n pygame.surfarray.array3d(s)\nexcept Exception: pass", False),
        ("exec('1')", "import numpy", False),
        ("import pygame, numpy_like  # numpy", "", False),
    ],
)
def test_only_a_game_that_uses_numpy_gets_it(main, package, expected):
    program = Program({"main.py": main.encode(), "lib.py": package.encode()}, "main.py")
    assert uses_numpy(program, {"lib.py"}) is expected


@pytest.mark.parametrize("main, expected", [("tone.play('A4', 1)", True), ("Actor('a')", False)])
def test_pygame_zero_gets_it_only_for_the_features_that_need_it(main, expected):
    package = {"pgzero/ptext.py": b"def fade():\n import numpy"}
    program = Program({"main.py": f"import pgzero.ptext\n{main}".encode(), **package}, "main.py")
    assert uses_numpy(program, package.keys()) is expected


def test_pixels_algebra_and_chance_are_as_natively_and_need_only_the_core(run_with_numpy):
    native = subprocess.check_output([sys.executable, "-c", GAME], text=True)
    assert run_with_numpy(GAME) == native.strip()


def test_what_numpy_imports_as_it_goes_needs_no_library(run_with_numpy):
    assert run_with_numpy(UNFORESEEN, "deferred") == "[1 3] 1.5 [('f0', 'i1'), ('f1', '<f4')]"
    assert run_with_numpy("from numpy import *\nprint(ma.array([1]).sum())") == "1"


def test_numpys_c_functions_take_as_many_arguments_as_python_passes(run_with_numpy):
    assert run_with_numpy(f"import numpy\n{WRONG_ARITIES}", "deferred", "library") == "True []"


def test_only_a_site_with_numpy_has_its_licences_and_it_can_be_relinked(runtime):
    assert "NumPy" not in runtime.notices
    runtime = with_numpy(runtime)
    assert all(name in runtime.notices for name in ("NumPy Developers", "LAPACK", "libc++", "musl"))
    assert b"+++ b/numpy/__init__.py" in runtime.published["changes.patch"]
    parts = pack_libraries(runtime, []).parts
    assert variant_of(split_files(parts["core"].data)).name == "numpy"
    for part in parts.values():
        assert bytes(runtime.folder.parent) not in part.data
        assert b"/loopcade-" not in part.data  # The prefix of scratch folders.
