"""A shared level carries its maker's winning run, which the friend's arcade checks."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.engine.documents import SharedLevel
from game.engine.replay import Replay
from game.engine.tape import Tape
from game.host.events import Key
from game.host.storage import Storage
from game.platformer.rules.reader import read_level
from game.shell.progress import custom_level
from game.shell.replays import setup_for
from tests.editor.hands import Hands
from tests.rig import SHORT_LEVEL, Rig

RECORDED = sorted(Path(__file__).parent.parent.glob("platformer/replays/*.replay"))


def cleared(storage=None):
    maker = Hands(storage)
    maker.stroke((8, 6))
    maker.tap("start")
    maker.walk_to_the_end()
    return maker


@pytest.fixture(scope="module")
def link():
    maker = cleared()
    maker.tap("share")
    return maker.host.links[0]


def opened(text):
    friend = Rig()
    friend.open(text)
    return friend


def test_a_friend_sees_the_makers_time_and_races_the_ghost():
    maker = cleared()
    time = maker.state["cleared_in"]
    maker.tap("world", "sky", "menu")  # none of which changes the run
    maker.choose("Rename")
    maker.type("For you")
    maker.tap("share")
    friend = opened(maker.host.links[0])
    assert (friend.title, friend.screen["headline"]) == ("For you", time)
    assert friend.screen["words"] == "✓ Cleared by its maker."
    friend.choose("Race the ghost")
    play = friend.arcade.play
    assert play.run.ticks < 3 and play.ghost.at(120)[0] > play.ghost.at(0)[0] + 200
    friend.send(Key("ArrowRight", True))
    friend.finish()
    assert friend.screen["facts"]["Maker's time"] == time
    friend.choose("Share this level")
    assert opened(friend.host.links[0]).screen["headline"] == time


def test_a_shared_level_is_watched_played_alone_or_remixed(link):
    friend = opened(link)
    friend.choose("Play alone")
    assert friend.arcade.play.ghost is None
    friend = opened(link)
    friend.choose("Watch the run")
    friend.finish()
    assert friend.report["state"]["outcome"] == "won"
    friend = opened(link)
    friend.choose("Remix")
    state = friend.report["state"]
    assert read_level(state["text"]).symbols[8][6] == "X" and not state["cleared_in"]


def test_a_change_undoes_the_clearing_and_undo_brings_it_back_and_it_is_saved():
    storage = Storage()
    maker = cleared(storage)
    maker.stroke((9, 2))
    assert not maker.state["cleared_in"]
    maker.tap("undo")
    maker.rest()
    assert Hands(storage).state["cleared_in"] == maker.state["cleared_in"] != ""


def test_a_level_that_is_put_back_as_it_was_is_still_cleared():
    maker = cleared()
    time = maker.state["cleared_in"]
    maker.stroke((12, 8))
    maker.stroke((12, 8), button=2)
    assert maker.state["cleared_in"] == time
    maker.stroke((14, 9))
    maker.tap("start")
    maker.walk_to_the_end()
    maker.tap("undo")  # to the version before the one that was won last
    assert maker.state["cleared_in"] == time


def test_a_win_outlasts_a_change_and_any_number_of_reloads():
    storage = Storage()
    maker = cleared(storage)
    time = maker.state["cleared_in"]
    for cell in ((12, 8), (13, 8)):
        maker.stroke(cell)
        maker.rest()
        maker = Hands(storage)
        assert not maker.state["cleared_in"]
    assert Rig(storage, address="?menu=editor").screen["buttons"][0]["note"] == "Not cleared"
    maker.stroke((12, 8), (13, 8), button=2)
    maker.tap("share")
    assert opened(maker.host.links[0]).screen["headline"] == maker.state["cleared_in"] == time


def shared_again(rig):
    rig.choose("Share this level")
    return opened(rig.host.links[-1]).screen["headline"]


def test_a_level_is_still_cleared_after_any_run_of_it_is_watched_or_raced(link):
    friend = opened(link)
    time = friend.screen["headline"]
    friend.choose("Watch the run")
    assert Rig(address=friend.host.place[0]).screen["headline"] == time  # a reload
    friend.finish()
    assert shared_again(friend) == time
    friend.choose("Race this run")
    friend.frames(20)
    friend.send(Key("ArrowRight", True))
    friend.finish()
    assert shared_again(friend) == time
    friend.choose("Watch replay")  # the friend's own, which is slower
    friend.finish()
    assert shared_again(friend) == time != friend.screen["facts"]["Time"]


def test_importing_a_level_that_is_here_brings_its_win():
    maker, elsewhere = Hands(), Storage()
    maker.stroke((8, 6))
    maker.rest()
    Rig(elsewhere).open(maker.arcade.saves.export())
    maker.tap("start")
    maker.walk_to_the_end()
    maker.rest()
    other = Rig(elsewhere)
    other.open(maker.arcade.saves.export())
    assert len(other.arcade.saves.levels) == 1 and Hands(elsewhere).state["cleared_in"]


@pytest.mark.parametrize("words", ["#loopcade", '"loopcade-save"', "loopcade-level-1.eNq"])
def test_no_title_makes_its_file_pass_for_something_else(words):
    maker = Hands()
    maker.tap("menu")
    maker.choose("Rename")
    maker.type(words)
    maker.tap("menu")
    maker.choose("Save as a file")
    (text,) = maker.host.files.values()
    assert opened(text).arcade.play.run.state.layout.title == words


def test_leaving_during_the_fanfare_clears_it_in_the_same_time():
    maker = Hands()
    maker.tap("start")
    maker.send(Key("ArrowRight", True))
    maker.until(lambda: maker.arcade.scene.playtest.run.state.phase == "winning")
    maker.tap("edit")
    assert maker.state["cleared_in"] == cleared().state["cleared_in"]


def test_a_win_with_the_debug_overlay_says_so():
    maker = Hands()
    maker.arcade.toggle_debug()
    maker.press("Enter")
    maker.walk_to_the_end()
    maker.arcade.toggle_debug()
    maker.tap("share")
    assert "Debug tools were used" in opened(maker.host.links[0]).screen["words"]


def test_a_level_that_is_not_cleared_is_shared_and_says_so():
    maker = Hands()
    maker.tap("share")
    assert maker.title == "Not cleared yet" and not maker.host.links
    maker.choose("Share anyway")
    friend = opened(maker.host.links[0])
    assert ("Not cleared by its maker", "") in friend.arcade.scene.caption()
    friend.press("Escape")
    assert "Not cleared by its maker" in friend.screen["words"]


def walled(proof):
    text = proof.level.text.replace("--F", "X-F")
    return replace(proof, level=custom_level(text, True))


def hurried(proof):
    tape = Tape()
    for held in list(proof.tape)[:100]:
        tape.record(held)
    return replace(proof, tape=tape)


@pytest.mark.parametrize("forge", [walled, hurried, lambda p: replace(p, outcome="playing")])
def test_a_run_that_does_not_win_is_not_believed(link, forge):
    proof: Replay = forge(SharedLevel.from_text(link).proof)
    friend = opened(SharedLevel(proof.level.text, proof).to_link())
    assert friend.arcade.play and not friend.title and friend.arcade.play.ghost is None
    assert friend.arcade.notice.startswith("Not cleared")


def test_winning_a_level_file_lets_its_link_carry_the_run():
    maker = opened(SHORT_LEVEL)
    maker.send(Key("ArrowRight", True))
    maker.finish()
    time = maker.screen["facts"]["Time"]
    assert shared_again(maker) == time
    maker.choose("Watch replay")
    maker.finish()
    assert shared_again(maker) == time


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_a_level_of_the_usual_size_and_its_run_fit_a_link(path):
    run = Replay.from_text(path.read_text())
    text = setup_for(run).level.text
    proof = replace(run, level=custom_level(text, True))
    assert len(SharedLevel(text, proof).to_link()) < 8000
