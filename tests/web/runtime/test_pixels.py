import os
import subprocess
import sys
from pathlib import Path

from web.runtime import imports_of, pack_libraries
from web.runtime.library import run_headless

SCRIPT = Path(__file__).with_name("pixels.py")


def test_the_browsers_pygame_draws_the_same_pixels_as_native(runtime):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    native = subprocess.check_output([sys.executable, SCRIPT], env=env, text=True).splitlines()
    core = pack_libraries(runtime, imports_of([SCRIPT])).core
    assert len(native) == 50
    assert run_headless(runtime, core, SCRIPT.read_text()).splitlines() == native
