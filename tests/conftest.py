"""What every test gets: no window, no sound device, seeded examples and saves of its own."""

import os
import re

import pytest
from hypothesis import settings

from tests.sites import build_site

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("quick")

SLOW = re.compile(
    r"tests/(browser/|web/(runtime/|test_(cdn|commands|game_id|identity|package|site)\.py))"
)


def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW.match(item.nodeid):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("LOOPCADE_DATA", str(folder))
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder
