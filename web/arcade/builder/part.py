"""The site's part "builder": jobs.py, and all that it imports and the Lab's Python lacks."""

from collections.abc import Mapping
from importlib.metadata import distribution

from ...build.analyse.packages.package import Package
from ...build.analyse.program import Program
from ...locations import ROOT
from ...runtime import Download, Runtime
from ..page_python import build_sources, library_for

JOBS = "web/arcade/builder/jobs.py"
PYGBAG_MODULES = "pack", "gathering", "filtering", "optimizing", "html_embed", "config_to_object"


def builder_files(runtime: Runtime, parts: Mapping[str, Download]) -> dict[str, bytes]:
    pathspec, pygbag = _packages()
    paths = {f"pygbag/{name}.py": pygbag.paths[f"pygbag/{name}.py"] for name in PYGBAG_MODULES}
    paths |= {name: path for name, path in pathspec.paths.items() if name.endswith(".py")}
    sources = {name: path.read_bytes() for name, path in paths.items()}
    sources["pygbag/__init__.py"] = b""  # Its own sets up much more than the build uses.
    program = Program(sources | build_sources(ROOT), JOBS)
    own = sorted({*program.reached, *(name for name in sources if name.startswith("pygbag/"))})
    return {name: program.files[name] for name in own} | library_for(program, own, runtime, parts)


def builder_notices() -> str:
    return "".join(package.notice for package in _packages())


def _packages() -> list[Package]:
    return [Package(distribution(name)) for name in ("pathspec", "pygbag")]
