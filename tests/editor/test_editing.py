"""The editor in the real loop, with each kind of device."""

from typing import get_args
from unittest.mock import patch

import pygame
import pytest

from game.editor.commands import Edit
from game.editor.screens.palette import OFFERED
from game.editor.toolbar import DESKTOP
from game.editor.view.bars import part_of
from game.editor.view.overview import TERRAIN_COLOURS
from game.editor.view.pieces import piece_icon
from game.graphics.palette import CORAL
from game.graphics.sprites import COLOUR_KEY
from game.host.events import Key, Signal, Wheel
from game.host.storage import Storage
from game.platformer.levels import LEVELS
from game.platformer.rules.layout import World
from game.platformer.rules.reader import read_level
from game.shell.progress import custom_level
from game.shell.requests import DeleteLevel, Do, OpenMenu, OpenScene, Remix, Request
from tests.editor.hands import Hands
from tests.rig import SHORT_LEVEL, Rig

DEVICES = pytest.mark.parametrize("how", [{}, {"touch": True}, {"touch": True, "upright": True}])


def remixing(text):
    hands = Hands()
    hands.perform(Remix(custom_level(text, False)))
    return hands


@pytest.mark.parametrize("upright", [False, True])
def test_the_main_menu_leads_to_the_editor_with_ground_as_the_brush(upright):
    hands = Hands(upright=upright, scene="menu")
    hands.choose("Make levels")
    assert (hands.report["scene"], hands.state["brush"]) == ("editor", "X")
    assert read_level(hands.state["text"]).title == "My level 1"


@DEVICES
def test_painting_filling_moving_copying_and_undoing_by_what_is_drawn(how):
    hands = Hands(**how)
    hands.stroke((4, 4), (6, 4))
    hands.take("Cog")
    hands.tap("box")
    hands.stroke((4, 5), (5, 6))
    hands.tap("erase")
    hands.stroke((6, 4))
    hands.tap("select")
    hands.stroke((3, 3), (7, 7))
    hands.stroke((4, 4), (5, 4))
    hands.tap("copy")
    hands.stroke((9, 4))
    assert [row[4:11] for row in hands.rows[4:7]] == ["-XX-XX-", "-oo-oo-", "-oo-oo-"]
    hands.tap("done", "undo", "undo", "redo")
    assert hands.rows[4][4:11] == "-XX----"


def test_every_piece_has_a_picture_of_its_own():
    Hands()
    icons = {}
    for piece in OFFERED:
        picture = pygame.Surface((44, 44))
        picture.blit(piece_icon(piece.symbol, "hills"))
        icons.setdefault(pygame.image.tobytes(picture, "RGB"), []).append(piece.symbol)
    assert [alike for alike in icons.values() if len(alike) > 1] == [["*", "B"]]


def test_the_mouse_erases_pans_and_zooms():
    hands = Hands()
    hands.stroke((5, 1), (6, 1), button=2)
    assert hands.rows[1][4:8] == "X--X"
    before = hands.place(10, 5)
    hands.send(Wheel(1, 0))
    assert hands.place(10, 5) == (before[0] - 64, before[1])
    hands.send(Wheel(0, -1, command=True))
    assert hands.layout["origin"]["width"] == 16


def test_two_fingers_pan_and_pinch_and_paint_nothing():
    hands = Hands(touch=True)
    text, (x, y) = hands.state["text"], hands.place(10, 5)
    hands.pointer("down", (x, y))
    hands.pointer("down", (x + 60, y), finger=2)
    hands.pointer("move", (x - 100, y))
    hands.pointer("up", (x + 60, y), finger=2)
    hands.pointer("move", (x - 150, y))
    hands.pointer("up", (x - 150, y))
    assert hands.state["text"] == text and hands.layout["origin"]["width"] == 48


def test_a_stroke_that_rests_at_the_edge_scrolls_and_the_level_grows():
    hands = Hands()
    hands.pointer("down", hands.place(20, 1))
    hands.pointer("move", (799, hands.place(20, 1)[1]))
    hands.frames(120)
    hands.pointer("up", (799, 100))
    assert len(hands.rows[1]) > 40 and set(hands.rows[1]) == {"X"}


def test_the_wheel_draws_a_box_out_as_far_as_is_wanted():
    hands = Hands()
    hands.tap("box")
    hands.pointer("down", hands.place(1, 5))
    hands.send(Wheel(50, 0))
    hands.pointer("up", (100, 100))
    assert hands.rows[5] == "-" + "X" * 101


def test_a_file_dropped_on_the_editor_is_edited_even_with_a_problem():
    hands = Hands()
    hands.stroke((5, 5))
    hands.open("title: Broken\r\n\r\nM-==-F\r\nXXXXXX\r\n")
    hands.rest()
    assert hands.rows == ["XXXXXX", "M-==-F"] and hands.state["problems"][0]["cell"] == [2, 1]
    assert [level.title for level in hands.arcade.saves.levels.values()] == ["My level 1", "Broken"]


def test_the_speed_setting_slows_a_run_and_not_the_editing():
    hands = Hands()
    hands.arcade.change_settings({"speed": 50})
    hands.tap("play")
    hands.frames(2)
    assert hands.arcade.loop.speed == 0.5
    hands.press("Escape")
    assert hands.arcade.loop.speed == 1


def test_the_map_goes_to_the_far_end_of_a_long_level():
    hands = remixing("M" + "-" * 19_998 + "F\n" + "X" * 20_000)
    for phase in ("down", "up"):
        hands.pointer(phase, (745, 16))
    hands.stroke((19_995, 3))
    assert hands.rows[3].index("X") == 19_995


def test_keys_alone_paint_erase_and_reach_every_button():
    hands = Hands()
    hands.press("ArrowRight", "ArrowUp")
    hands.send(Key("Space", True))
    hands.press("ArrowRight", "ArrowRight")
    hands.send(Key("Space", False))
    hands.press("KeyX", "BracketRight", "ArrowUp", "Space")
    assert [row[3:7] for row in hands.rows[3:5]] == ["XX--", "--S-"]
    hands.with_ctrl("z")
    hands.press("Escape", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter", "Escape")
    assert "sky: late" in hands.state["text"] and "S" not in hands.rows[4] and not hands.title


def test_a_gamepad_alone_fills_a_box_writes_a_sign_and_plays():
    hands = Hands()
    hands.pad("B", "Down", "Down", "Down", "A", "Right", "Up")
    hands.pad("Right", "Up", holding="A")
    assert [row[3:6] for row in hands.rows[3:5]] == ["XX-", "XX-"]
    hands.pad("Up", "Y", "Up", "Up", "Down")
    while hands.screen["buttons"][hands.screen["focus"]]["label"] != "Sign":
        hands.pad("Right")
    hands.pad("A", "A", "A", "Right", "A", "Start")
    assert "sign: Ab\n" in hands.state["text"] and not hands.asked
    hands.pad("Start")
    assert hands.state["run"]
    hands.pad("Start")
    assert not hands.state["run"]


def test_signs_and_the_title_take_any_words_and_stay_one_line():
    hands = Hands()
    hands.take("Sign")
    hands.stroke((6, 2))
    hands.type("Mind\nthe  gap " + "x" * 107)
    hands.tap("menu")
    hands.choose("Rename")
    hands.type("world: Ünïcode")
    layout = read_level(hands.state["text"])
    assert (layout.title, layout.world) == ("world: Ünïcode", "hills")
    assert layout.signs == {(6, 2): "Mind the gap " + "x" * 107}


def test_one_press_plays_from_the_cursor_and_one_returns_with_the_trail():
    hands = Hands()
    hands.pointer("move", hands.place(12, 6))
    hands.press("Enter")
    assert hands.state["run"]["player"]["x"] // 32 == 12
    hands.send(Key("ArrowRight", True))
    hands.frames(30)
    hands.press("Enter")
    trail = hands.arcade.scene.editor.trail.steps
    assert not hands.state["run"] and 12 * 32 < trail[0].x < trail[-1].x
    hands.press("Enter")
    hands.walk_to_the_end()
    assert not hands.state["cleared_in"] and not hands.arcade.saves.records


def test_a_run_from_the_cursor_has_the_moves_on_the_way_there():
    hands = remixing("M&------$-F\nXXXXXXXXXXX")
    hands.pointer("move", hands.place(5, 1))
    hands.press("Enter")
    assert hands.state["run"]["moves"] == ["wall_jump"]


@pytest.mark.parametrize("command", ["play", "share"])
def test_a_level_that_cannot_be_played_shows_where_its_problem_is(command):
    hands = remixing("M--O" + "-" * 300 + "O--F\n" + "X" * 308)
    hands.tap(command)
    hands.rest()
    assert hands.state["problems"] == [
        {"cell": [304, 1], "words": "A level can have only one boss."}
    ]
    assert 50 < hands.place(304, 1)[0] < 800 and not hands.state["run"] and not hands.host.links


@pytest.mark.parametrize("leave", ["rest", "hide", "blur", "home"])
def test_nothing_is_lost_by_leaving_at_any_moment(leave):
    storage = Storage()
    hands = Hands(storage)
    hands.pointer("down", hands.place(5, 5))
    if leave == "rest":
        hands.pointer("up", hands.place(5, 5))
        hands.rest()
    elif leave == "hide":
        hands.host.command({"type": "keep"})
    elif leave == "blur":
        hands.send(Signal("blur"))
    else:
        hands.perform(Do.HOME)
    assert Hands(storage).rows[5][5] == "X"


def test_my_levels_lists_opens_deletes_and_is_exported():
    hands = Hands()
    hands.perform(Remix(LEVELS[4]))
    hands.rest()
    assert not hands.arcade.saves.levels  # it was only looked at
    hands.tap("sky", "menu")
    hands.choose("New level")
    hands.stroke((5, 5))
    hands.tap("menu")
    hands.choose("My levels")
    title = read_level(LEVELS[4].text).title
    assert [button["label"] for button in hands.screen["buttons"][:2]] == ["My level 1", title]
    friend = Hands(scene="menu")
    friend.open(hands.arcade.saves.export())
    for label in (f"Options for {title}", "Delete", "Delete"):
        hands.choose(label)
    assert [level.title for level in hands.arcade.saves.levels.values()] == ["My level 1"]
    friend.perform(OpenMenu("editor"))
    friend.choose(title)
    assert read_level(friend.state["text"]).symbols == read_level(LEVELS[4].text).symbols


def test_a_built_in_level_is_remixed_from_its_pause_menu():
    rig = Rig(scene="platformer")
    rig.press("Escape")
    rig.choose("Remix")
    assert read_level(rig.report["state"]["text"]) == read_level(LEVELS[0].text)


def test_the_picture_after_edits_is_that_of_the_same_level_freshly_opened():
    def picture(hands):
        hands.pointer("move", (0, 0))
        hands.until(lambda: not hands.arcade.scene.view.level.chunks.unfinished)
        editor, chunks = hands.arcade.scene.editor, hands.arcade.scene.view.level.chunks
        sprites = chunks.sprites(editor.draft, editor.viewport.seen, editor.viewport.tile)
        return [(pygame.image.tobytes(sprite, "RGB"), x, y) for sprite, x, y in sprites]

    hands = Hands()
    hands.stroke((3, 3), (9, 4))
    hands.stroke((7, 1), (8, 1), button=2)
    hands.take("Pipe")
    hands.stroke((16, 2), (10, 2))
    assert picture(hands) == picture(remixing(hands.state["text"]))


def test_a_sign_placed_by_key_asks_for_its_words_wherever_the_mouse_has_gone():
    hands = Hands()
    hands.take("Sign")
    hands.press("ArrowRight")
    hands.send(Key("Space", True))
    column, row = hands.state["cursor"]
    hands.pointer("move", hands.place(20, 9))
    hands.send(Key("Space", False))
    hands.type("Hello")
    assert hands.rows[row][column] == "i" and "sign: Hello" in hands.state["text"]


@pytest.mark.parametrize(
    "way_in",
    [OpenScene("editor", level_id="new"), Remix(LEVELS[4]), Remix(custom_level(SHORT_LEVEL, True))],
    ids=["new", "built-in", "shared"],
)
def test_a_reload_opens_the_level_on_screen_before_its_first_edit_too(way_in):
    storage = Storage()
    hands = Hands(storage)
    hands.stroke((5, 5))
    hands.perform(way_in)
    assert Hands(storage, address=hands.host.place[0]).state["text"] == hands.state["text"]


def test_a_level_says_for_as_long_as_it_is_not_saved():
    storage = Storage()
    hands = Hands(storage)
    for column in (5, 7):
        hands.arcade.notice = ""
        with patch.object(storage, "write", side_effect=OSError("it is full")):
            hands.stroke((column, 5))
            hands.rest()
            assert hands.state["status"] == "Not saved" and "it is full" in hands.arcade.notice
        hands.stroke((column, 7))
        hands.rest()
        assert hands.state["status"] == "Not cleared yet"
    Hands(storage).perform(DeleteLevel(*hands.arcade.saves.levels))
    hands.send(Signal("saved-elsewhere"))
    assert hands.state["status"] == "Not saved"
    assert hands.arcade.notice == "Deleted in another tab. Change it to keep it."
    assert not Hands(storage, address=hands.host.place[0]).title


def test_the_map_has_each_worlds_colour_and_far_spikes_stand_out():
    def count(colour, box):
        part = hands.host.canvas.surface.subsurface(part_of(hands.host.canvas, box))
        return pygame.mask.from_threshold(part, colour, (1, 1, 1)).count()

    hands, layout = Hands(), DESKTOP
    for world in get_args(World):
        assert count(TERRAIN_COLOURS[world], layout.map) > 200
        hands.tap("world")
    hands.tap("zoom_out", "zoom_out", "piece ^")
    hands.rest()
    before = count(CORAL, layout.level)
    hands.stroke((8, 2), (17, 2))
    hands.tap("paint")
    hands.rest()
    assert count(CORAL, layout.level) > before + 10 * 12


def test_what_there_was_no_time_to_draw_has_flat_colours_and_hides_nothing(monkeypatch):
    monkeypatch.setattr("game.editor.view.chunks.SECONDS_A_FRAME", 0)
    hands = remixing(LEVELS[7].text)
    hands.tap("zoom_out", "zoom_out")
    hands.frames(20)
    level = hands.host.canvas.surface.subsurface(part_of(hands.host.canvas, DESKTOP.level))
    flat, holes = (
        pygame.mask.from_threshold(level, colour, (1, 1, 1)).count()
        for colour in (TERRAIN_COLOURS["caves"], COLOUR_KEY)
    )
    assert flat > 10_000 and not holes


@pytest.mark.parametrize("touch", [False, True])
def test_a_press_anywhere_jumps_in_a_playtest_as_in_any_run(touch):
    hands = Hands(touch=touch)
    hands.tap("start")
    hands.rest()
    floor = hands.state["run"]["player"]["y"]
    hands.pointer("down", (400, 300))
    hands.frames(10)
    assert hands.state["run"]["player"]["y"] > floor + 32
    hands.pointer("up", (20, 20))  # it has slid onto Edit
    assert hands.state["run"]


@pytest.mark.parametrize("command", [each for each in Edit if each is not Edit.WRITE_SIGN])
def test_every_command_works_and_its_menu_only_returns_more_of_them(command):
    hands = Hands()
    hands.perform(command)
    before, screen = hands.state, hands.arcade.screen
    for index in range(len(screen.buttons) if screen else 0):
        screen.focus = index
        assert isinstance(screen.choose(), Request)
    assert hands.state == before
