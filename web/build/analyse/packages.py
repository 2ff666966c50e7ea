"""The packages that main.py's PEP 723 block names. Those in pure Python are shipped with it."""

import re
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Set
from dataclasses import dataclass, field, replace
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ...runtime import BuildError
from ...runtime.cache import cached, say, step_folder
from ...runtime.runtime import licence_section

BLOCK = re.compile(r"^# /// (?:script|pyproject)[ \t]*\n((?:#.*\n)*?)# ///[ \t]*$", re.MULTILINE)
PROVIDED = {"pygame", "pygame-ce", "pygame-base", "pygbag"}
# Known, so that saying so needs no download. For each, what a game imports it as.
COMPILED = {"numpy": "numpy", "scipy": "scipy", "pandas": "pandas", "pillow": "PIL"}
COMPILED |= {"opencv-python": "cv2", "pymunk": "pymunk", "moderngl": "moderngl", "pyglm": "glm"}
IN_PAGE = {
    "python_version": "3.13",
    "python_full_version": "3.13.5",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
}
DOWNLOAD = ("download", "--only-binary=:all:", "--no-deps", "--retries=1")
PURE = ("--platform=any", "--implementation=py", "--python-version=3.13")


@dataclass
class Packages:
    files: dict[str, bytes] = field(default_factory=dict)
    compiled: dict[str, int] = field(default_factory=dict)  # Each one's line in main.py.
    notices: str = ""

    def without(self, own: Set[str]) -> "Packages":
        """The project's own copy of a file comes first."""
        return replace(self, files={n: data for n, data in self.files.items() if n not in own})


def packages_for(main: bytes) -> Packages:
    packages = Packages()
    versions: dict[str, str] = {}
    queue = [(wanted, line, "") for wanted, line in _declared(main)]
    seen = set()
    for wanted, line, extra in queue:
        name = canonicalize_name(wanted.name)
        applies = not wanted.marker or wanted.marker.evaluate(IN_PAGE | {"extra": extra})
        if not applies or name in PROVIDED or wanted in seen or name in sys.stdlib_module_names:
            continue
        seen.add(wanted)
        if name in versions and not wanted.specifier.contains(versions[name], prereleases=True):
            clash = f"{name} {versions[name]} was chosen, but another package needs {wanted}"
            raise BuildError(f"main.py, line {line}: {clash}. Name a version that suits both.")
        chosen = Requirement(f"{name}=={versions[name]}") if name in versions else wanted
        package = None if name in COMPILED else _installed(chosen) or _downloaded(chosen, line)
        if package is None:
            packages.compiled[name] = line
            continue
        if name not in versions:
            versions[name] = package.version
            _add(package, packages)
        for needed in package.requires or []:
            queue += [(Requirement(needed), line, each) for each in ("", *sorted(wanted.extras))]
    return packages


def _declared(main: bytes) -> list[tuple[Requirement, int]]:
    text = "\n".join(main.decode("utf-8-sig", "replace").splitlines())
    if not (block := BLOCK.search(text)):
        return []
    top = text.count("\n", 0, block.start()) + 1
    try:
        table = tomllib.loads(re.sub("(?m)^#", "", block[1]))
        names = table.get("project", table).get("dependencies", [])  # pygbag takes either.
        if not isinstance(names, list):
            raise ValueError("`dependencies` must be a list")
        above = (block[0].partition(name)[0] if name in block[0] else "" for name in names)
        return [(Requirement(n), top + a.count("\n")) for n, a in zip(names, above, strict=True)]
    except (ValueError, TypeError, AttributeError) as error:
        raise BuildError(
            f"main.py, line {top}: the script block cannot be read: {error}"
        ) from error


def _installed(wanted: Requirement) -> metadata.Distribution | None:
    """The copy that the game was tried with, which also needs no network."""
    package = next(iter(metadata.distributions(name=wanted.name)), None)
    if not package or any(path.suffix == ".pth" for path in package.files or []):
        return None
    suits = wanted.specifier.contains(package.version, prereleases=True)
    return package if suits and package.files and _is_pure(package) else None


def _downloaded(wanted: Requirement, line: int) -> metadata.Distribution | None:
    """Only wheels are fetched, since making one from source would run that source."""
    plain = str(wanted).partition(";")[0]
    advice = f"Check its name and the network, or install it beside Loopcade: pip install '{plain}'"

    def fetch(out: Path) -> None:
        say(f"Downloading {wanted.name}, which main.py depends on")
        with tempfile.TemporaryDirectory() as scratch:
            for kind in PURE, ():  # Any other wheel only shows that the package is compiled.
                command = [sys.executable, "-m", "pip", *DOWNLOAD, *kind, plain]
                subprocess.run(command, cwd=scratch, capture_output=True)
                for wheel in Path(scratch).glob("*.whl"):
                    with zipfile.ZipFile(wheel) as archive:
                        return archive.extractall(out)
        raise BuildError(f"main.py, line {line}: pip found no wheel of {plain}.\n{advice}")

    if wanted.url and ".whl" not in wanted.url:
        raise BuildError(f"main.py, line {line}: {wanted.url} is not a wheel.\n{advice}")
    folder = cached(step_folder("package", plain), fetch)
    package = metadata.Distribution.at(next(folder.glob("*.dist-info")))
    return package if _is_pure(package) else None


def _is_pure(package: metadata.Distribution) -> bool:
    return "-none-any" in (package.read_text("WHEEL") or "")


def _add(package: metadata.Distribution, to: Packages) -> None:
    licences = []
    for path in sorted(package.files or []):
        about = path.parts[0].endswith(".dist-info")
        if about and re.search("LICEN[CS]E|COPYING|NOTICE", path.name, re.IGNORECASE):
            licences.append(path.read_binary().decode(errors="replace"))
        # The rest of .dist-info describes this machine's install.
        wanted = path.name == "METADATA" if about else not path.parts[0].endswith(("..", ".data"))
        if wanted and "__pycache__" not in path.parts:
            to.files[path.as_posix()] = path.read_binary()
    stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
    text = "\n".join(licences or stated or ["It states no licence."])
    to.notices += licence_section(f"{package.name} {package.version}", text)
