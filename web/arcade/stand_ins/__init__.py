"""For the build's Python in a page, which has no toolchain, cache folder or compiled packages."""

from pathlib import Path

HERE = Path(__file__).parent
# What takes the place of each of these files there.
STAND_INS = {
    "deflate.py": (HERE / "uncompressed.py").read_bytes(),
    "web/build/prebuilt.py": (HERE / "remembering.py").read_bytes(),
    "web/runtime/__init__.py": b"from .errors import BuildError",
}
