"""The compiler, with its own Python 3.13, node and npm, installed in the cache without root."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from .cache import cached, say, step_folder
from .errors import BuildError
from .pins import TOOLCHAIN, TOOLCHAIN_CHANNEL

# Reading all 2 GB would take seconds, so a warm build checks the sizes of the programs only.
WATCHED = ("bin/*", "lib/*", "lib/emscripten-*/*.py", "lib/node_modules/npm/bin/*")
# Settings meant for another Python or another emscripten must not steer these.
FOREIGN_SETTINGS = ("PYTHON", "EM_", "EMCC_", "EMSDK", "LLVM", "BINARYEN", "NODE_JS", "CPATH")
ERROR_TAIL_CHARACTERS = 3000


@dataclass(frozen=True)
class Toolchain:
    root: Path
    more_programs: tuple[Path, ...] = ()  # Folders that its programs search before its own.

    @property
    def python(self) -> Path:
        return self.root / "bin/python3.13"

    @property
    def node(self) -> Path:
        return self.root / "bin/node"

    @property
    def npm(self) -> Path:
        return self.root / "bin/npm"

    @property
    def clang(self) -> Path:
        return self.root / "bin/clang"

    @property
    def archiver(self) -> Path:
        return self.root / "bin/llvm-ar"

    @property
    def wasm_opt(self) -> Path:
        return self.root / "bin/wasm-opt"

    @property
    def emscripten(self) -> Path:
        return (self.root / "bin/emcc").resolve().parent

    @property
    def env(self) -> dict[str, str]:
        env = {k: v for k, v in os.environ.items() if not k.startswith(FOREIGN_SETTINGS)}
        folders = *self.more_programs, self.root / "bin", env.get("PATH", os.defpath)
        path = os.pathsep.join(map(str, folders))
        return env | {"PATH": path, "PYTHONHASHSEED": "0", "PYTHONNOUSERSITE": "1"}

    def run(self, *command: str | Path, cwd: Path | None = None) -> str:
        """Run one of the toolchain's programs and return what it printed."""
        name = " ".join(Path(part).name for part in command[:2])
        advice = f"If the toolchain is damaged, delete {self.root} and build again."
        try:
            done = subprocess.run(command, cwd=cwd, env=self.env, capture_output=True, text=True)
        except OSError as error:
            raise BuildError(f"Could not start {name}: {error}\n{advice}") from error
        if done.returncode:
            output = (done.stdout + done.stderr).strip()[-ERROR_TAIL_CHARACTERS:]
            raise BuildError(f"{name} failed:\n{output}\n{advice}")
        return done.stdout

    def emscript(self, tool: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        """Run emcc or embuilder."""
        return self.run(self.python, self.emscripten / f"{tool}.py", *arguments, cwd=cwd)


def toolchain_folder() -> Path:
    return step_folder("toolchain", TOOLCHAIN)


def ensure_toolchain() -> Toolchain:
    return Toolchain(cached(toolchain_folder(), _install, WATCHED, os.path.getsize))


def _install(folder: Path) -> None:
    import platform

    if os.name == "nt":
        raise BuildError("Building the site needs Linux or macOS. On Windows, use WSL.")
    if sys.platform == "linux" and platform.machine() != "x86_64":
        raise BuildError(
            f"{TOOLCHAIN_CHANNEL} has no emscripten for Linux on {platform.machine()}, so the "
            "runtime cannot be compiled here.\n"
            "Install Loopcade's wheel, which carries it, or build on x86-64."
        )
    say(
        f"Downloading the toolchain ({', '.join(TOOLCHAIN)}) from {TOOLCHAIN_CHANNEL}:\n"
        f"about 470 MB, and 2 GB once installed in {folder.parent}. This happens once."
    )
    install_packages(folder, TOOLCHAIN)


def install_packages(folder: Path, wanted: tuple[str, ...]) -> None:
    """Make `folder` a conda environment."""
    import asyncio

    packages = folder.with_name(f"{folder.name}-packages")  # Outlives an interrupted download.
    try:
        asyncio.run(_solve_and_install(folder, wanted, packages))
    except Exception as error:  # rattler's many error classes share no other base.
        raise BuildError(
            f"Could not install the toolchain from {TOOLCHAIN_CHANNEL}: {error}\n"
            "The first build needs the network and 2 GB of free disk."
        ) from error
    # Installed files are links into this store, so damage to one would survive a reinstall.
    shutil.rmtree(packages)


async def _solve_and_install(folder: Path, wanted: tuple[str, ...], packages: Path) -> None:
    import rattler

    records = await rattler.solve(
        [TOOLCHAIN_CHANNEL],
        wanted,
        gateway=rattler.Gateway(cache_dir=packages / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, folder, cache_dir=packages, show_progress=True)
