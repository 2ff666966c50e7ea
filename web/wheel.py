"""Makes the wheel that needs no toolchain, because it carries all that the toolchain made."""

import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from functools import partial
from pathlib import Path

from .arcade.build import options_for
from .build.analyse.media import prepare_all_media
from .build.analyse.selection import select_files
from .build.files import write_file, zip_of
from .build.options import Options
from .build.pack.bytecode import bytecode_of, key_of
from .build.pack.packs import player_files
from .build.pack.smallest import smallest
from .build.pipeline import build
from .build.prebuilt import CARRIED_RUNTIME, PREBUILT, steps_used
from .build.read.project import read_project
from .locations import ROOT
from .new import STARTER
from .runtime import BuildError, ensure_runtime
from .runtime.numpy_runtime import CARRIED_NUMPY, numpy_additions

CARRIED = PREBUILT.relative_to(ROOT)


def build_wheel(out: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, "source")
        _copy_source(stage)
        _carry(stage / CARRIED)
        command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "-q", str(stage)]
        done = subprocess.run(command, cwd=scratch, capture_output=True, errors="replace")
        if done.returncode:
            raise BuildError(f"pip could not make the wheel:\n{done.stderr.rstrip()}")
        (made,) = Path(scratch).glob("*.whl")
        if (out / made.name).exists() and not _is_ours(out / made.name):
            raise BuildError(f"This command did not write {out / made.name}. Move it away first.")
        write_file(out / made.name, made.read_bytes())
    return out / made.name


def _copy_source(stage: Path) -> None:
    settings = (ROOT / "pyproject.toml").read_text("utf-8")
    write_file(stage / "pyproject.toml", re.sub(r"(?m)^ .*# compiling\n", "", settings).encode())
    write_file(stage / ".gitignore", (ROOT / ".gitignore").read_bytes())
    for name in tomllib.loads(settings)["tool"]["hatch"]["build"]["targets"]["wheel"][
        "only-include"
    ]:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, stage / name, ignore=shutil.ignore_patterns(".*", "*.pyc"))
        else:
            write_file(stage / name, (ROOT / name).read_bytes())


def _carry(to: Path) -> None:
    """Build a plain project and the arcade, and keep each step that they took."""
    steps_used.clear()
    for project, options in (STARTER, Options(keeps_own_saves=True)), (ROOT, options_for(ROOT)):
        build(project, options, write=lambda files: None)
    prepare_all_media()
    for folder in steps_used:
        shutil.copytree(folder, to / folder.name)
    runtime = ensure_runtime()
    runtime.copy_whole(to / CARRIED_RUNTIME.name, partial(smallest, "python"))
    shutil.copytree(numpy_additions(runtime), to / CARRIED_RUNTIME.name / CARRIED_NUMPY)
    python = player_files(ROOT) | select_files(read_project(ROOT)).files
    bytecode = {key_of(name, python[name]): data for name, data in bytecode_of(python).items()}
    write_file(to / "bytecode.zip", zip_of(bytecode))


def _is_ours(wheel: Path) -> bool:
    if not zipfile.is_zipfile(wheel):
        return False
    with zipfile.ZipFile(wheel) as archive:
        return f"loopcade/{CARRIED.as_posix()}/bytecode.zip" in archive.namelist()
