"""The Replays menu, and the rest of looking after a save from the menus."""

import pytest

from game.host.events import Opened
from game.host.storage import Storage
from game.shell.records import Record
from game.shell.requests import Delete, OpenMenu, OpenScene
from tests.rig import SHORT_LEVEL, Rig
from web.locations import ROOT

RELEASED = ROOT / "tests/released"
NOON = 1_800_000_000 + 4 * 3600  # 15 Jan 2027, in UTC


@pytest.fixture
def listed():
    storage = Storage()
    storage.write("save", (RELEASED / "save-1.json").read_text())
    rig = Rig(storage, address="?menu=replays")
    rig.arcade.saves.update(
        records={
            "runner/daily/20270102": Record(1234, 0, (0, 1234, 9), "damaged"),
            "platformer/1-2": Record(900, 3630, (1, -3630, 900), "damaged", NOON),
            "runner/daily/20270120": Record(5, date=NOON + 1),
        }
    )
    return rig


def test_it_shows_titles_dates_and_results_newest_first(listed):
    rows = [(button["label"], button["note"]) for button in listed.screen["buttons"]]
    assert rows[:2] == [
        ("Pip's Light: 1-2 Snail Bowling", "15 Jan 2027  ✓ 1:00.50"),
        ("Dune Dash: Daily course", "2 Jan 2027  ★ 1,234"),
    ]
    assert rows[2][0] == "Pip's Light: Your level"
    assert rows[3][1] == "20 Jan 2027  ★ 5  no replay"


def test_a_replay_and_then_its_record_are_deleted_only_when_confirmed(listed):
    key, saves = "platformer/1-2", listed.arcade.saves
    for label in ("Pip's Light: 1-2 Snail Bowling", "Delete record"):
        listed.choose(label)
    listed.press("Enter")
    assert saves.records[key].replay
    for label in ("Delete replay", "Delete"):
        listed.choose(label)
    assert (saves.records[key].replay, saves.records[key].ticks) == ("", 3630)
    for label in ("Delete record", "Delete"):
        listed.choose(label)
    assert listed.title == "Replays"
    assert key not in Rig(listed.host.storage).arcade.saves.records


def test_tidying_up_keeps_every_score_and_the_built_in_levels_replays(listed):
    scores = {key: record.score for key, record in listed.arcade.saves.records.items()}
    for label in ("Tidy up", "Delete replays"):
        listed.choose(label)
    records = listed.arcade.saves.records
    assert {key: record.score for key, record in records.items()} == scores
    assert [key for key in records if records[key].replay] == ["platformer/1-2"]


def test_a_long_list_turns_both_ways():
    rig = Rig(address="?menu=replays")
    days = range(20270101, 20270121)
    rig.arcade.saves.update(records={f"runner/daily/{day}": Record(day % 100) for day in days})
    rig.choose("← Page")
    assert rig.screen["words"] == "Page 3 of 3"
    assert rig.screen["buttons"][3]["note"].startswith("1 Jan 2027")
    rig.choose("Page →")
    assert rig.screen["buttons"][0]["note"].startswith("20 Jan 2027")


@pytest.mark.parametrize(
    "text", [SHORT_LEVEL, "Dear diary", (RELEASED / "replay-1.replay").read_text()], ids=len
)
def test_import_says_that_another_file_is_no_save_and_starts_nothing(text):
    rig = Rig(address="?menu=settings")
    rig.choose("Import save")
    rig.send(Opened(text, rig.host.wanted))
    assert "save" in rig.screen["words"]
    assert rig.report["scene"] == "menu"


def test_a_save_at_risk_is_told_of_once_with_export_at_hand():
    storage = Storage()
    storage.risk = lambda: "This browser may clear your save."
    rig = Rig(storage)
    assert rig.title == "Loopcade"
    rig.choose("Dune Dash")
    rig.finish()
    assert rig.screen["words"] == "This browser may clear your save."
    rig.choose("Export save")
    assert "runner/endless" in rig.host.files["loopcade-save.json"]
    for label in ("OK", "Menu"):
        rig.choose(label)
    assert rig.title == "Loopcade"


def lose_a_run(rig):
    """Without a jump, Dune Dash ends at its first obstacle."""
    rig.perform(OpenScene("runner", seed=1))
    rig.finish()
    return rig.arcade.play.replay


def open_the_record(rig):
    rig.perform(OpenMenu("replays"))
    rig.choose(rig.labels[0])
    return rig.screen


def test_a_worse_run_does_not_take_the_place_of_a_deleted_replay_but_a_better_one_does():
    for best, offered in ((791, False), (1, True)):
        rig = Rig()
        rig.arcade.saves.update(records={"runner/endless": Record(best, 0, (0, best, 9), "gone")})
        rig.perform(Delete(["runner/endless"], replays_only=True))
        score = lose_a_run(rig).score
        assert open_the_record(rig)["headline"] == f"Dune Dash {max(best, score)}"
        assert ("Watch replay" in rig.labels) == offered


def test_a_replay_that_is_not_the_best_shows_its_own_result():
    rig = Rig()
    rig.arcade.saves.update(records={"runner/endless": Record(791)})  # as 0.2.0 left a deletion
    score = lose_a_run(rig).score
    shown = open_the_record(rig)
    assert (shown["headline"], shown["facts"]["Replay's score"]) == ("Dune Dash 791", str(score))


@pytest.mark.parametrize("upright", [False, True])
def test_a_record_and_its_delete_questions_name_the_game_and_the_score(drawn, upright):
    rig = Rig(host_attributes={"upright": upright})
    rig.arcade.saves.update(records={"shooter/hard": Record(12_340, replay="damaged", date=NOON)})
    drawn.clear()
    rig.perform(OpenMenu("replays", "shooter/hard"))
    words = " ".join(text for text, *_ in drawn)
    assert all(part in words for part in ("Star Tide", "Hard", "12,340"))
    for label in ("Delete replay", "Delete record"):
        rig.choose(label)
        assert rig.screen["words"].startswith("Star Tide: Hard\nScore 12,340, 15 Jan 2027")
        rig.choose("Keep")
