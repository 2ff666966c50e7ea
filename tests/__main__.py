"""`./build.sh test`: every check, then pytest with the arguments given."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser.browsers import IS_ROOT, PROGRAMS, find
from web.build.assemble.scripts import install_packages
from web.build.on_demand import compile_all
from web.locations import ROOT
from web.runtime import BuildError, ensure_toolchain

TOOLS = Path(sys.executable).parent
WORKERS = "2"  # Each has its own browsers, and a browser keeps more than one core busy.


def checks():
    toolchain = ensure_toolchain()
    biome = install_packages(ROOT, toolchain) / "@biomejs/biome/bin/biome"
    return {
        "ruff check": [TOOLS / "ruff", "check", "--quiet"],
        "ruff format": [TOOLS / "ruff", "format", "--check", "--quiet"],
        "biome": [toolchain.node, biome, "lint", "--error-on-warnings"],
        "biome format": [toolchain.node, biome, "format"],
        "tsc": [sys.executable, "-m", "tests.typescript"],
        "import-linter": [TOOLS / "lint-imports", "--no-logo"],
        "mypy": [TOOLS / "mypy"],
    }


def passes(name, command):
    print(f"== {name}", flush=True)
    return subprocess.run(command, cwd=ROOT).returncode == 0


def get_a_browser():
    """Where this cannot install Chromium, Selenium downloads one when the first test needs it."""
    if IS_ROOT and shutil.which("apt-get") and not any(map(find, PROGRAMS)):
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=env)
        subprocess.run(["apt-get", "install", "-qq", "chromium", "chromium-driver"], env=env)


def main():
    get_a_browser()
    pytest = [sys.executable, "-m", "pytest", "-n", WORKERS, "--dist", "worksteal", *sys.argv[1:]]
    try:
        everything = checks() | {"pytest": pytest}
        if all(argument.startswith("-") for argument in sys.argv[1:]):
            # The whole suite needs every variant, and no site may gain one between two builds.
            compile_all()
    except BuildError as error:
        sys.exit(str(error))
    if failed := [name for name, command in everything.items() if not passes(name, command)]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
