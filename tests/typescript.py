"""`python -m tests.typescript`: check the JavaScript's types, with each tsconfig in turn."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from web.project import ROOT
from web.runtime import ensure_toolchain
from web.scripts import install_packages


def main():
    toolchain = ensure_toolchain()
    packages = install_packages(ROOT, toolchain)
    tsc = toolchain.node, packages / "typescript/bin/tsc", "--project"
    configs = sorted(path.name for path in ROOT.glob("tsconfig*.json"))
    # tsc looks for node_modules beside the source, and ours is in the cache.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "node_modules").symlink_to(packages)
        Path(folder, "web").symlink_to(ROOT / "web")
        for name in "package.json", *configs:
            shutil.copy(ROOT / name, folder)
        return max(subprocess.run([*tsc, name], cwd=folder).returncode for name in configs)


if __name__ == "__main__":
    sys.exit(main())
