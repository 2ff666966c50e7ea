"""What the arcade and its editor stored with 0.2.0 opens whole. These samples are never renewed."""

import json
from pathlib import Path

import pytest

from game.engine.replay import Replay
from game.host.storage import Storage
from game.platformer.rules.reader import read_level
from game.shell.requests import OpenMenu, UseReplay
from tests.editor.hands import Hands
from tests.rig import Rig

CAVE_SIGNS = {(6, 2): "Press {primary} to jump", (12, 2): "Très bien"}


def sample(name):
    return (Path(__file__).parent / name).read_text("utf-8")


CAVE = sample("level-file-0.2.0.txt").rstrip()
SAVE = sample("save-2.json")


@pytest.fixture(params=["stored", "imported"])
def hands(request):
    storage = Storage()
    if request.param == "stored":
        storage.write("save", SAVE)
    hands = Hands(storage, scene="menu")
    if request.param == "imported":
        hands.open(SAVE)
    return hands


def test_save_2_keeps_every_field_through_a_write_and_an_export(hands):
    hands.arcade.change_settings({"effects": 10})
    exported = json.loads(Rig(hands.host.storage).arcade.saves.export())
    assert exported["settings"].pop("effects") == 10
    for table in ("settings", "records", "levels"):
        assert exported[table] == json.loads(SAVE)[table]
    settings = hands.arcade.settings
    assert (settings.music, settings.speed, settings.practice) == (40, 80, True)
    assert (settings.keys["primary"], settings.buttons["primary"]) == (["KeyJ"], ["PadY"])


def test_each_replay_in_save_2_plays_to_its_score(hands):
    records = [record for record in hands.arcade.saves.records.values() if record.replay]
    assert len(records) == 5
    for record in records:
        replay = Replay.from_text(record.replay)
        hands.perform(UseReplay("watch", replay))
        for _ in range(replay.tape.ticks):
            hands.arcade.tick()
        assert hands.report["state"]["score"] == record.score


def test_my_levels_in_save_2_open_with_their_signs_wins_and_problems(hands):
    hands.perform(OpenMenu("editor"))
    cards = [(button["label"], button["note"]) for button in hands.screen["buttons"][:2]]
    assert cards == [("Unfinished", "Not cleared"), ("Zoë's cave", "✓ Cleared")]
    hands.choose("Zoë's cave")
    assert (hands.state["text"], hands.state["cleared_in"]) == (CAVE, "0:03.50")
    hands.perform(OpenMenu("editor"))
    hands.choose("Unfinished")
    hands.rest()
    assert "sign: Only one\nsign:\n\nM-i-i-==-F\n" in hands.state["text"]
    assert [problem["cell"] for problem in hands.state["problems"]] == [[4, 1], [6, 1]]


def test_level_link_2():
    rig = Rig(address=sample("level-link-2.txt"))
    assert (rig.title, rig.screen["headline"]) == ("Zoë's cave", "0:03.50")
    assert rig.arcade.play.setup.level.text == CAVE


def test_a_linked_level_opens_though_its_file_would_now_be_refused():
    rig = Rig(address=sample("level-link-2-headings.txt"))
    assert (rig.title, rig.screen["headline"]) == ("sign language", "0:02.31")
    rig.choose("Remix")
    assert "-M--o---F---" in rig.report["state"]["text"]


def test_the_address_of_a_file_that_was_open_in_the_editor():
    hands = Hands(address=sample("editor-address-0.2.0.txt"))
    assert hands.rows == ["XXXXXXXXXX", "M-i-i-==-F"] and "sign: Only one" in hands.state["text"]


def test_a_level_file_that_the_editor_wrote():
    hands = Hands()
    hands.open(CAVE)
    assert hands.state["text"] == CAVE and read_level(CAVE).signs == CAVE_SIGNS


def test_a_replay_on_platformer_rules_2():
    rig = Rig()
    rig.open(sample("platformer-rules-2.replay"))
    play = rig.arcade.play
    assert (play.replay.rules_version, play.setup.level.id) == (2, "4-3")
    while not play.ended:
        rig.arcade.tick()
    again = play.run.replay
    assert (again.score, again.tape.ticks, again.outcome) == (4590, 1293, "won")
    assert again.ghost.xs[-1] == play.replay.ghost.xs[-1] == 6417


def test_the_letters_of_the_keyboard():
    storage = Storage()
    storage.write("layout", sample("keyboard-layout-0.2.0.json"))
    assert Rig(storage).arcade.controls.key_name("KeyW") == "Z"
