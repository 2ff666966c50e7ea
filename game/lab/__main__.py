"""Play a project that the Lab exported."""

import argparse
import asyncio
import runpy
import sys
from contextlib import chdir, suppress
from pathlib import Path

from game.engine.errors import BadInput
from game.lab.main import play
from game.lab.mistakes import explain
from game.lab.project import Project, read_project
from web.lab_kind import is_script


def run_script(project: Project) -> None:
    sys.path.insert(0, str(project.path.parent))
    own = {str(path) for path in project.path.parent.glob("*.py")}
    try:
        with chdir(project.folder):
            runpy.run_path(str(project.path), run_name="__main__")
    except Exception as error:
        raise explain(error, own, project.file, None) from None


parser = argparse.ArgumentParser(prog="python -m game.lab", description=__doc__)
parser.add_argument("project", type=Path, help="a .py file, a zip, or a folder with a main.py")
path = parser.parse_args().project
try:
    with suppress(KeyboardInterrupt):
        project = read_project(path)
        if is_script(project.source):
            run_script(project)
        else:
            asyncio.run(play(path))
except BadInput as error:
    parser.exit(2, f"error: {error}\n")
