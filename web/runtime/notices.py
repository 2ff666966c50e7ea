"""The licence notices of everything that the runtime ships."""

from pathlib import Path

from . import pins
from .cache import cached, step_folder
from .download import unpacked
from .python_patches import PYGAME_EDITS, PYODIDE_EDITS
from .python_source import write_python_source
from .toolchain import Toolchain

PREAMBLE = f"""\
This site carries the following third-party software.

{pins.PYGAME} is under the GNU LGPL 2.1. Its source is at {pins.PYGAME.home}
(release {pins.PYGAME.version}). We changed it, SDL2 and Python's and Pyodide's library files;
changes.patch, beside this file, holds every change. Loopcade's web/runtime/ folder holds the recipe
that compiles it, so you can rebuild the site with a version of your own.

{pins.PYODIDE} is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at {pins.PYODIDE.home} (release {pins.PYODIDE.version}).

Portions of this software are copyright The FreeType Project ({pins.FREETYPE.home}).
All rights reserved.
"""


def ensure_notices(toolchain: Toolchain, pyodide: Path, c_patch: Path) -> tuple[str, Path]:
    """The notices, and one patch file with all our changes to C and Python source."""

    def build(out: Path) -> None:
        import tempfile

        (out / "notices.txt").write_text(_notices(toolchain), "utf-8")
        with tempfile.TemporaryDirectory() as scratch:
            python_patch = write_python_source(pyodide, Path(scratch))
        (out / "changes.patch").write_text(c_patch.read_text("utf-8") + python_patch, "utf-8")

    inputs = PREAMBLE, pins.SOURCES, c_patch.parent.name, PYGAME_EDITS, PYODIDE_EDITS
    folder = cached(step_folder("notices", inputs), build)
    return (folder / "notices.txt").read_text("utf-8"), folder / "changes.patch"


def _notices(toolchain: Toolchain) -> str:
    sections = [
        PREAMBLE,
        _section("Python", toolchain.root / "lib/python3.13/LICENSE.txt"),
        _section("Emscripten", toolchain.emscripten / "LICENSE"),
        _section("musl", toolchain.emscripten / "system/lib/libc/musl/COPYRIGHT"),
    ]
    for source in pins.SOURCES:
        with unpacked(source) as tree:
            sections += [_section(f"{source}: {name}", tree / name) for name in source.licences]
    return "\n".join(sections)


def _section(title: str, licence: Path) -> str:
    return f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{licence.read_text('utf-8')}"
