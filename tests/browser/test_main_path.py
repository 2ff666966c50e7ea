import pytest

from game.shell.table import GAMES
from tests.browser.visits import assert_plays, assert_walks, offline_ready

MENU_BUDGET_BYTES = 1_700_000
FIRST = ["core", "decoder", "glue", "menu", "python"]
LATER = [
    *("editor", "lab", "deferred", "shell_effects"),
    *(f"{game}{part}" for game in GAMES for part in ("", "_effects", "_tunes")),
]


def test_the_arrow_keys_move_the_red_player(each_page):
    assert_walks(each_page.open("?scene=walk"))


def test_a_visit_fetches_each_part_once_and_asks_nothing_of_other_origins(page):
    offline_ready(page.open())
    assert page.state()["scene"] == "menu"
    for scene in GAMES:
        assert_plays(page, scene)
    parts = sorted(part for part in page.host.parts() if part not in ("start", "script"))
    assert parts == sorted([*FIRST, *LATER])
    fetched = page.js("return performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert all(url.removeprefix("blob:").startswith(page.host.url) for url in fetched)
    assert not [line for line in page.console() if line.startswith("SEVERE")]


def test_the_menu_is_within_budget_on_a_host_that_compresses_nothing(page):
    for part in LATER:
        page.host.spoil(part, lambda _: None)
    page.open()
    assert 1_400_000 < sum(page.host.sent.values()) <= MENU_BUDGET_BYTES


@pytest.mark.parametrize(
    ("address", "before", "after"),
    [("", [], []), ("?scene=shooter", ["shooter"], ["shooter_effects", "shooter_tunes"])],
)
def test_a_link_fetches_its_game_alone_then_its_effects_then_its_tunes(
    page, address, before, after
):
    offline_ready(page.open(address))
    entries = page.js("return performance.getEntries().map((e) => [e.startTime, e.name])")
    names = [name.partition("/files/")[2].split("-")[0] or name for _, name in sorted(entries)]
    order = [name for name in names if name in (*LATER, "first-frame") and name != "deferred"]
    expected = [*before, "first-frame", *after]
    assert order[: len(expected)] == expected


def test_an_error_in_a_game_stops_its_sound_and_leaves_the_keyboard_a_way_out(page):
    page.with_python().open("?scene=runner").press("Space")
    has_sound = "import pygame; bool(pygame.mixer.get_init())"
    page.wait(lambda: page.python(has_sound))
    page.python("from game.shell.renderer import Renderer; Renderer.render = None")
    assert "TypeError" in page.wait(page.failure)
    assert not page.python(has_sound)
    page.press("Tab")
    page.down("Enter")
    page.wait("!location.search")
    assert page.ready().state()["scene"] == "menu"
