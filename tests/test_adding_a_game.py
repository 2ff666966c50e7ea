"""Follows docs/adding-a-game.md in a copy of the project."""

import json
import re
import subprocess
import sys

import pytest

from tests.browser.harness import copy_project
from web.locations import ROOT

THROUGH_THE_MENU = """
from tests.rig import Rig
rig = Rig()
rig.choose("More games")
rig.choose("Catch")
rig.finish()
print(rig.title, rig.arcade.saves.records["catch/main"].score == rig.report["state"]["score"])
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("guide"), ("main.py", "game", "loopcade.toml"))
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    *files, line = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    (project / "game/catch").mkdir()
    (project / "game/catch/__init__.py").touch()
    for text in files:
        (project / text.split()[1]).write_text(text, "utf-8")
    table = project / "game/shell/table.py"
    table.write_text(table.read_text().replace("}\nMENU", line + "}\nMENU"))
    (project / "tests").mkdir()
    (project / "tests/rig.py").write_text((ROOT / "tests/rig.py").read_text())
    return lambda *words: subprocess.check_output([sys.executable, *words], cwd=project, text=True)


def test_the_example_catches_a_star_and_its_replay_does_too(run):
    played = run("main.py", "--headless", "--scene", "catch", "--ticks", "140", "--record", "a")
    assert json.loads(played)["state"]["score"] == 1
    assert run("main.py", "--headless", "--replay", "a") == played


def test_the_example_is_on_the_menu_and_keeps_a_record(run):
    assert run("-c", THROUGH_THE_MENU).splitlines()[-1] == "Game over True"
