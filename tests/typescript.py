"""`python -m tests.typescript`: check the JavaScript's types, with each tsconfig in turn."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from web.build.assemble.scripts import install_packages
from web.locations import ROOT
from web.runtime import ensure_toolchain


def tsc(*arguments, cwd):
    toolchain = ensure_toolchain()
    program = install_packages(ROOT, toolchain) / "typescript/bin/tsc"
    return subprocess.run([toolchain.node, program, *arguments], cwd=cwd).returncode


def main():
    packages = install_packages(ROOT, ensure_toolchain())
    configs = sorted(path.name for path in ROOT.glob("tsconfig*.json"))
    # tsc looks for node_modules beside the source, and ours is in the cache.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "node_modules").symlink_to(packages)
        Path(folder, "web").symlink_to(ROOT / "web")
        for name in "package.json", *configs:
            shutil.copy(ROOT / name, folder)
        return max(tsc("--project", name, cwd=folder) for name in configs)


if __name__ == "__main__":
    sys.exit(main())
