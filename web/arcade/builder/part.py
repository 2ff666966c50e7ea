"""The site's part "builder": jobs.py, what it imports of the build, and two packages."""

from importlib.metadata import distribution

from ...build.analyse.packages.package import Package
from ...locations import ROOT
from ..stand_ins import STAND_INS

OURS = (
    *("__init__.py", "locations.py", "arcade/__init__.py", "arcade/builder/*.py"),
    *("pads/*.py", "build/*.py", "build/read/*.py", "build/analyse/*.py"),
    *("build/assemble/__init__.py", "build/assemble/icons.py", "runtime/errors.py"),
)
PYGBAG_MODULES = "pack", "gathering", "filtering", "optimizing", "html_embed", "config_to_object"


def builder_files() -> dict[str, bytes]:
    pathspec, pygbag = _packages()
    paths = {f"pygbag/{name}.py": pygbag.paths[f"pygbag/{name}.py"] for name in PYGBAG_MODULES}
    paths |= {name: path for name, path in pathspec.paths.items() if name.endswith(".py")}
    ours = (path for pattern in OURS for path in (ROOT / "web").glob(pattern))
    paths |= {path.relative_to(ROOT).as_posix(): path for path in ours}
    files = {name: paths[name].read_bytes() for name in sorted(paths)}
    return files | STAND_INS | {"pygbag/__init__.py": b""}


def builder_notices() -> str:
    return "".join(package.notice for package in _packages())


def _packages() -> list[Package]:
    return [Package(distribution(name)) for name in ("pathspec", "pygbag")]
