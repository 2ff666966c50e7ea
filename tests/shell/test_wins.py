"""A win is kept whichever way the player leaves it, and shows what it earned."""

import pytest

from game.engine.clock import clock_text
from game.engine.replay import Replay
from game.host.events import Key, Moved, Signal
from game.host.storage import Storage
from game.shell.records import Record, has_won
from game.shell.requests import ChangeSettings, OpenMenu, RunSetup
from game.shell.table import load_game
from tests.rig import SHORT_LEVEL, Rig

LEVELS = load_game("platformer").levels
FIRST = "platformer/replays/1-1"


def pause_and(label):
    return lambda rig: (rig.press("Escape"), rig.choose(label))


def quit_the_program(rig):
    rig.send(Signal("quit"))
    with pytest.raises(StopIteration):
        rig.frames()


WAYS_OUT = {
    "menu": pause_and("Menu"),
    "restart": pause_and("Restart"),
    "levels": pause_and("Levels"),
    "restart key": lambda rig: rig.press("KeyR"),
    "back": lambda rig: rig.send(Moved("", 0)),
    "another file": lambda rig: rig.open(SHORT_LEVEL),
    "blur": lambda rig: rig.send(Signal("blur")),
    "closed tab": lambda rig: rig.host.command({"type": "keep"}),
    "quit": quit_the_program,
}


def note_of(rig, label):
    return next(b["note"] for b in rig.screen["buttons"] if b["label"].startswith(label))


@pytest.mark.parametrize("way", WAYS_OUT)
def test_leaving_during_the_fanfare_keeps_the_win_at_its_full_time(way, play_recorded, monkeypatch):
    monkeypatch.setattr("pygame.quit", lambda: None)
    storage, whole = Storage(), Rig(scene="platformer")
    play_recorded(whole, FIRST)
    rig = Rig(storage, scene="platformer")
    play_recorded(rig, FIRST, until=lambda state: state.phase == "winning")
    WAYS_OUT[way](rig)
    later = Rig(storage, scene="platformer")
    record = later.arcade.saves.records["platformer/1-1"]
    assert later.arcade.play.setup.level.id == "1-2"
    assert record.ticks == whole.arcade.play.run.ticks
    assert Replay.from_text(record.replay).outcome == "won"


def test_the_shooters_last_boss_opens_endless_in_the_pause_menus_own_list():
    rig = Rig(scene="shooter")
    rig.arcade.play.run.state.victorious = True
    rig.frames(3)
    rig.press("Escape")
    for label in ("Difficulty", "Endless"):
        rig.choose(label)
    assert rig.arcade.play.setup.level.id == "endless"


def test_a_debugged_win_offers_no_level_that_the_list_keeps_locked(play_recorded):
    rig = Rig(scene="platformer")
    rig.press("Backquote", "Backquote")
    play_recorded(rig, FIRST)
    rig.finish()
    assert "Next level" not in rig.labels
    assert "Medal" not in rig.screen["facts"]
    rig.choose("Levels")
    assert note_of(rig, "1-2") == "Win 1-1 first"


def test_a_level_won_at_one_speed_is_not_new_at_another(play_recorded):
    rig = Rig(scene="platformer")
    play_recorded(rig, FIRST)
    rig.finish()
    rig.perform(ChangeSettings({"speed": 70}))
    rig.choose("Levels")
    assert (note_of(rig, "1-1"), note_of(rig, "1-2")) == ("✓ Won", "New")


@pytest.mark.parametrize(
    ("margins", "medal", "target"),
    [((0, 9, 20), "Gold", None), ((-1, 0, 20), "Silver", "Gold"), ((-9, -5, -1), None, "Bronze")],
)
def test_results_name_the_medal_and_the_next_target(margins, medal, target, play_recorded):
    rig = Rig(scene="platformer")
    play_recorded(rig, FIRST)
    times = tuple(rig.arcade.play.run.ticks + margin for margin in margins)
    rig.perform(RunSetup("platformer", LEVELS[0]._replace(medals=times)))
    play_recorded(rig, FIRST)
    rig.finish()
    facts = rig.screen["facts"]
    assert facts.get("Medal") == medal
    needs = {name: time for name, time in facts.items() if name.endswith(" needs")}
    missed = max(
        (time for time, margin in zip(times, margins, strict=True) if margin < 0), default=0
    )
    assert needs == ({f"{target} needs": clock_text(missed)} if target else {})


def test_the_level_list_keeps_the_best_medal_and_the_most_gems(play_recorded):
    rig = Rig(scene="platformer")
    play_recorded(rig, f"{FIRST}-gems")
    rig.press("KeyR")
    rig.arcade.saves.update(records={"platformer/1-1": Record(1, LEVELS[0].medals[0], (1, 0, 0))})
    rig.perform(OpenMenu("platformer"))
    assert "Gold medal, 3 of 3 gems" in rig.screen["buttons"][0]["tip"]


def test_the_last_boss_has_an_ending_with_totals_and_then_results(play_recorded):
    rig, before = Rig(), [level for level in LEVELS if level.id < "3-4"]
    rig.arcade.saves.update(records={f"platformer/{v.id}": Record(10, 60) for v in before})
    rig.choose("Pip's Light")
    play_recorded(rig, "platformer/replays/3-4")
    run = rig.arcade.play.run
    rig.finish()
    facts = rig.screen["facts"]
    assert (facts["Levels won"], facts["Total score"]) == ("12 of 12", f"{run.state.score + 110:,}")
    assert facts["Total time"] == clock_text(run.ticks + 660)
    rig.frames(40)
    rig.press("Enter")
    rig.choose("Next level")
    assert rig.arcade.play.setup.level.id == "4-1"


@pytest.mark.parametrize("way", ["menu", "restart key", "back"])
@pytest.mark.parametrize("first", [True, False])
def test_leaving_during_the_last_fanfare_does_not_skip_a_first_ending(way, first, play_recorded):
    rig, boss = Rig(), next(level for level in LEVELS if level.id == "3-4")
    rig.arcade.saves.update(records={} if first else {"platformer/3-4": Record(10, 60)})
    rig.perform(RunSetup("platformer", boss))
    play_recorded(rig, "platformer/replays/3-4", until=lambda state: state.phase == "winning")
    WAYS_OUT[way](rig)
    assert (rig.title == "Victory!") == first


@pytest.mark.parametrize(
    "text", [f"My Castle\n{SHORT_LEVEL}", "-" * 500 + f"\n{SHORT_LEVEL}\ntitle: My Castle"]
)
def test_a_players_level_has_its_title_in_the_menus_however_its_file_gives_it(text):
    rig = Rig()
    rig.open(text)
    rig.send(Key("ArrowRight", True))
    rig.finish()
    rig.perform(OpenMenu("replays"))
    assert rig.labels[0] == "Pip's Light: My Castle"


def test_only_a_level_that_grants_the_dash_has_a_pad_for_it():
    rig = Rig()
    for level, wanted in ((LEVELS[0], False), (LEVELS[-1], True)):
        rig.perform(RunSetup("platformer", level))
        assert ("special" in [pad.action for pad in rig.host.pads]) == wanted


def test_one_key_restarts_a_timed_run_within_its_frame_but_not_a_long_one():
    for scene, restarts in (("platformer", True), ("shooter", False)):
        rig = Rig(scene=scene)
        first = rig.arcade.play
        rig.host.queue.append(Key("KeyR", True))
        rig.frames()
        assert (rig.arcade.play is not first, rig.title) == (restarts, None)


@pytest.mark.parametrize("scene", ["platformer", "shooter"])
@pytest.mark.parametrize("menus", [["Settings"], ["Settings", "Keys"]])
def test_that_key_works_on_the_pause_menu_and_not_in_the_menus_over_it(scene, menus):
    rig = Rig(scene=scene)
    first = rig.arcade.play
    rig.press("Escape")
    for label in menus:
        rig.choose(label)
    rig.press("KeyR")
    assert rig.arcade.play is first and rig.title == menus[-1]
    rig.press(*["Escape"] * len(menus), "KeyR")
    assert rig.arcade.play is not first


def test_practice_has_endless_lives_and_records_of_its_own(play_recorded):
    rig = Rig()
    for label in ("Settings", "Practice: endless lives", "Back", "Pip's Light"):
        rig.choose(label)
    play_recorded(rig, FIRST)
    rig.finish()
    assert "Practice" in rig.screen["words"]
    assert list(rig.arcade.saves.records) == ["platformer/1-1 practice"]
    assert has_won(rig.arcade.saves.records, "platformer", "1-1")
    rig.open("\n".join(["-M" + "-" * 9 + "F", "-" * 12, "-" * 11 + "X"]))
    rig.send(Key("ArrowRight", True))
    rig.until(lambda: rig.report["state"]["deaths"] > 6)
    assert rig.title is None
    assert Rig(address="#" + rig.host.command({"type": "replay"})).arcade.play.setup.level.practice
