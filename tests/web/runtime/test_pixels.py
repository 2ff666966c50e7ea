import os
import platform
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).with_name("pixels.py")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="Other processors round differently")
def test_the_browsers_pygame_draws_the_same_pixels_as_native(run):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    native = subprocess.check_output([sys.executable, SCRIPT], env=env, text=True).splitlines()
    assert len(native) > 3000
    assert run(SCRIPT.read_text()).splitlines() == native
