"""The address, Back and Forward, and downloads that stall or fail."""

import re
import time
from pathlib import Path
from unittest.mock import patch

import pytest

from game.engine.documents import SharedLevel
from game.engine.errors import BadInput
from game.host.events import Key, Moved
from game.shell.requests import Do
from game.shell.table import GAMES
from tests.rig import SHORT_LEVEL, Rig


def on_screen(rig):
    play = rig.arcade.play
    return rig.title or (rig.report["scene"], type(play), play and play.setup.level.text)


@pytest.mark.parametrize(
    ("labels", "place"),
    [
        ([], ("", 0)),
        (["Settings"], ("?menu=settings", 1)),
        (["Settings", "Gamepad"], ("?menu=gamepad", 2)),
        (["Replays"], ("?menu=replays", 1)),
        (["Courses"], ("?menu=runner", 1)),
        (["Courses", "Daily course"], ("?scene=runner&level=daily", 2)),
    ],
)
def test_the_address_names_what_is_on_screen_and_opens_it_again(labels, place):
    rig = Rig()
    for label in labels:
        rig.choose(label)
    assert rig.host.place == place
    assert on_screen(Rig(address=place[0])) == on_screen(rig)


def test_a_friends_link_leaves_the_address_with_its_level():
    rig = Rig()
    rig.open(SHORT_LEVEL)
    friend = Rig(address=rig.host.place[0])
    assert on_screen(friend) == on_screen(rig)
    friend.press("Escape")
    friend.choose("Menu")
    assert friend.host.place == ("", 0)


def test_a_seed_stays_in_the_address():
    for address in ("?scene=teleport&seed=4", "?scene=runner&level=endless&seed=4"):
        assert Rig(address=address).host.place == (address, 1)


def test_back_goes_up_one_menu_and_forward_returns_to_the_very_run():
    rig = Rig(scene="runner")
    play, (address, _) = rig.arcade.play, rig.host.place
    rig.press("Escape")
    rig.choose("Settings")
    for place, title in (((address, 1), "Paused"), (("", 0), "Loopcade"), ((address, 1), "Paused")):
        rig.send(Moved(*place))
        assert (rig.title, rig.host.place) == (title, place)
    assert rig.arcade.play is play
    rig.send(Moved("?menu=settings", 2))
    assert rig.title == "Settings"


def go(rig, depth):
    """Back or Forward, to an entry with whatever address the arcade last gave it."""
    rig.send(Moved(rig.host.entries[depth], depth))
    assert rig.host.place[1] == depth
    return rig.title


def watching_a_record():
    rig = Rig(scene="runner", seed="1")
    rig.finish()
    for label in ("Menu", "Replays", "Dune Dash: Endless", "Watch replay"):
        rig.choose(label)
    return rig


def test_back_from_a_replay_leads_to_its_record_and_forward_returns_step_by_step():
    rig = watching_a_record()
    watch = rig.arcade.play
    titles = [go(rig, depth) for depth in (2, 1, 0, 1, 2, 3, 0, 3, 2)]
    up, down = ["Endless", "Replays", "Loopcade"], ["Replays", "Endless", "Paused"]
    assert titles == [*up, *down, "Loopcade", "Paused", "Endless"]
    assert Rig(rig.host.storage, address=rig.host.place[0]).title == "Endless"
    assert go(rig, 3) and rig.arcade.play is watch


def test_a_reload_keeps_a_races_rival_and_the_way_back_to_its_record():
    rig = watching_a_record()
    rig.press("Escape")
    rig.choose("Race this run")
    again = rig.reloaded()
    assert again.arcade.play.rival.to_text() == rig.arcade.play.rival.to_text()
    assert again.host.place == rig.host.place and not again.title
    again.send(Moved("", 2))
    assert again.title == "Endless"
    again = again.reloaded()
    again.send(Moved(*rig.host.place, state=rig.host.entry_state))  # Forward
    assert again.arcade.play.rival and again.host.place == rig.host.place


def test_a_race_outlives_a_reload_after_its_record_is_deleted():
    rig = watching_a_record()
    rig.press("Escape")
    rig.choose("Race this run")
    rig.arcade.saves.delete_records(["runner/endless"])
    again = rig.reloaded()
    assert again.arcade.play.rival and (again.title, again.host.place[1]) == (None, 1)


@pytest.mark.parametrize("way", ["Stop watching", "Back", "Escape"])
def test_a_replays_own_menus_lead_back_to_its_record_too(way):
    rig = watching_a_record()
    rig.press("Escape") if way == "Stop watching" else rig.finish()
    rig.press(way) if way == "Escape" else rig.choose(way)
    assert (rig.title, rig.report["scene"], rig.host.place[1]) == ("Endless", "menu", 2)


@pytest.mark.parametrize(
    ("labels", "title"),
    [
        (["Levels", "1-1 First Light"], "Pip's Light"),
        (["Courses", "Endless", None, "Restart"], "Dune Dash"),
        (["Star Tide", None, "Difficulty", "Easy"], "Star Tide"),
        (["Difficulty", "Hard", None, "Difficulty", "Easy"], "Star Tide"),
    ],
)
def test_back_from_a_run_leads_to_the_menu_that_started_it(labels, title):
    rig = Rig()
    for label in labels:
        rig.choose(label) if label else rig.press("Escape")
    assert rig.host.place[1] == 2
    again = rig.reloaded()
    again.send(Moved("", 1))
    assert again.title == title
    assert [go(rig, depth) for depth in (1, 0, 1, 2)] == [title, "Loopcade", title, "Paused"]


def test_forward_never_brings_back_a_run_that_another_has_replaced():
    rig = Rig(scene="runner")
    go(rig, 0)
    rig.choose("Dune Dash")
    second = rig.arcade.play
    rig.perform(Do.HOME)
    assert go(rig, 1) and rig.arcade.play is second
    rig.choose("Settings")
    go(rig, 1)
    rig.choose("Restart")
    third = rig.arcade.play
    assert go(rig, 2) == "Settings" and rig.arcade.play is third is not second


def test_a_link_put_in_the_address_bar_is_not_taken_for_forward():
    rig, link = Rig(scene="runner"), "#" + SharedLevel(SHORT_LEVEL).to_link()
    go(rig, 0)
    rig.send(Moved(link, 1, new_entry=True))
    assert rig.report["scene"] == "platformer"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?scene=platformer&level=3-1", "Win 2-4 first"),
        ("?scene=platformer&level=9", "no level called '9'"),
        ("?menu=replays&record=runner/endless", "not saved here"),
        ("?menu=studio", "no menu called"),
        ("?scene=runner&seed=x", "whole number"),
    ],
)
def test_a_wrong_address_says_why(address, cause):
    rig = Rig(address=address)
    assert cause in rig.screen["words"]
    rig.press("Enter")
    assert (rig.title, rig.host.place) == ("Loopcade", ("", 0))


def test_a_stalled_download_can_be_cancelled_by_touch_and_tried_again():
    rig, asked = Rig(), set()
    rig.host.has_pack = asked.add
    rig.host.queue += [Key("Enter", True), Key("Enter", False)]
    rig.until(lambda: rig.title == "Loading...")
    rig.choose("Cancel", touch=True)
    assert (rig.title, asked) == ("Loopcade", {"platformer"})
    del rig.host.has_pack
    rig.choose("Pip's Light", touch=True)
    assert (rig.title, rig.report["scene"]) == (None, "platformer")


def test_a_link_whose_game_cannot_be_fetched_stays_in_the_address():
    def fail(_folder):
        raise BadInput("It could not be fetched.")

    rig = Rig(address="?scene=runner", host_attributes={"has_pack": fail})
    assert (rig.screen["words"], rig.host.place[0]) == ("It could not be fetched.", "?scene=runner")


@patch.dict(GAMES, {"runner": GAMES["runner"]}, clear=True)
def test_a_fork_with_one_game_opens_on_it_under_its_own_name(monkeypatch, drawn):
    monkeypatch.setattr("game.shell.screens.home.title", lambda: "Sand Castle")
    rig = Rig()
    assert (rig.report["scene"], rig.title) == ("runner", None)
    rig.press("Escape")
    rig.choose("Menu")
    assert "Sand Castle" in {text for text, *_ in drawn}
    assert Rig(address=rig.host.place[0]).title == "Sand Castle"


def test_a_daily_run_gives_its_date_and_says_when_the_day_has_changed(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(time, "gmtime", lambda: (2027, 1, day, 0, 0, 0, 0, 1, 0))

    set_day(2)
    rig = Rig(address="?scene=runner&level=daily")
    assert rig.arcade.play.caption()[0][0] == "Daily course, 2 Jan 2027"
    courses = Rig(address="?menu=runner")
    set_day(3)
    assert courses.screen["buttons"][1]["note"] == "3 Jan 2027"
    rig.finish()
    assert rig.screen["words"] == "Daily course, 2 Jan 2027. A new day has changed the course."
    rig.choose("Play again")
    assert rig.arcade.play.title == "Daily course, 3 Jan 2027"
    assert "A new day" in rig.arcade.notice


def test_only_the_navigator_changes_the_scene_or_the_menus():
    assignment = re.compile(r"arcade\.(screens|scene)\b(, [\w.]+)* \+?= ")
    sources = (Path(__file__).parents[2] / "game").rglob("*.py")
    writers = [path.name for path in sources if assignment.search(path.read_text("utf-8"))]
    assert writers == ["navigator.py"] and isinstance(Rig().arcade.screens, tuple)
