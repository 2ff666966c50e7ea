"""The draft and its tools, without any drawing."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editor.model.area import Area
from game.editor.model.draft import Draft
from game.editor.model.placing import place_to_stand
from game.editor.model.problems import Checker
from game.editor.model.tools import Tools
from game.engine.errors import BadInput
from game.platformer.levels import LEVELS
from game.platformer.rules.legend import PIECES
from game.platformer.rules.reader import read_level


def tools_on(picture, *signs):
    return Tools(Draft.from_text("\n".join([*(f"sign: {s}" for s in signs), *picture.split()])))


def picture(tools):
    return " ".join(tools.draft.copy(tools.draft.area).rows()[::-1])


def stroke(tools, first, *others, erase=False):
    tools.press(first, erase=erase)
    for cell in others:
        tools.drag(cell)
    return tools.release()


def problems(text):
    checker = Checker()
    list(checker.check(Draft.from_text(text)))
    return dict(checker.problems)


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)
def test_a_built_in_level_is_written_back_with_the_same_meaning_and_has_no_problem(level):
    assert read_level(Draft.from_text(level.text).to_text()) == read_level(level.text)
    assert problems(level.text) == {}


def test_a_quick_stroke_leaves_no_gap_and_is_undone_at_once():
    tools = tools_on("----- M---F")
    stroke(tools, (0, 1), (4, 1))
    assert picture(tools) == "XXXXX M---F"
    tools.undo()
    assert picture(tools) == "----- M---F"
    tools.redo()
    assert picture(tools) == "XXXXX M---F"


def test_the_level_grows_every_way_and_its_signs_keep_their_words():
    tools = tools_on("i-i XXX", "one", "two")
    for cell in ((-1, 0), (3, 2), (1, -1)):
        stroke(tools, cell)
    assert picture(tools) == "----X -i-i- XXXX- --X--"
    assert read_level(tools.draft.to_text()).signs == {(1, 2): "one", (3, 2): "two"}
    stroke(tools, (9, 9), erase=True)
    assert len(tools.undos) == 3


def test_a_stroke_or_a_box_spares_the_marks_and_pressing_one_carries_it():
    tools = tools_on("---- -Mi- ----", "hello")
    stroke(tools, (0, 1), (3, 1))
    tools.choose("box")
    stroke(tools, (0, 0), (3, 2), (3, 1))
    assert picture(tools) == "---- XMiX XXXX"
    assert stroke(tools, (2, 1), (0, 2)) is None
    assert (picture(tools), tools.draft.signs) == ("i--- XM-X XXXX", {(0, 2): "hello"})
    assert stroke(tools, (0, 2)) == (0, 2)


def test_a_box_can_be_carved_and_a_buried_mark_leaves_no_hole():
    tools = tools_on("XXXXXX XXXXMX XXXXXX")
    tools.choose("box")
    stroke(tools, (0, 1), (2, 2), erase=True)
    stroke(tools, (4, 1), (1, 1))
    assert picture(tools) == "---XXX -M-XXX XXXXXX"


def test_there_is_one_start():
    tools = tools_on("M--F XXXX")
    tools.choose_brush("M")
    stroke(tools, (1, 1), (2, 1))
    assert picture(tools) == "--MF XXXX"


def test_a_selection_harms_nothing_that_it_passes_over_or_rests_on():
    tools = tools_on("o-o---- -i--SSS", "hello")
    tools.choose("select")
    stroke(tools, (-3, -3), (2, 5))
    assert tools.selection == Area(0, 0, 3, 2)
    stroke(tools, (0, 0), (4, 0))
    assert picture(tools) == "----o-o ----SiS"
    stroke(tools, (4, 0), (1, 0))
    assert (picture(tools), tools.draft.signs) == ("-o-o--- --i-SSS", {(2, 0): "hello"})


@pytest.mark.parametrize("mark", "MFOi")
@pytest.mark.parametrize("stamped", [False, True])
def test_a_selection_that_is_dropped_on_a_mark_leaves_it_there(mark, stamped):
    tools = tools_on(f"SSS--{mark}-", *["hello"] * (mark == "i"))
    tools.choose("select")
    stroke(tools, (0, 0), (2, 0))
    if stamped:
        tools.cut()
        stroke(tools, (5, 0))
    else:
        stroke(tools, (1, 0), (5, 0))
    assert picture(tools) == f"----S{mark}S"
    assert list(tools.draft.signs.values()) == ["hello"] * (mark == "i")


@pytest.mark.parametrize("column", [0, 2])
def test_a_mark_stops_short_of_another(column):
    tools = tools_on("M-i-F", "hello")
    tools.press((column, 0))
    tools.drag((3, 0))
    with pytest.raises(BadInput, match="Finish is in the way"):
        tools.drag((4, 0))
    tools.release()
    assert picture(tools) == {0: "--iMF", 2: "M--iF"}[column]


def test_a_missing_start_or_finish_is_a_problem_where_the_level_would_begin_or_end():
    assert problems("M----\nXXXX-") == {
        (3, 1): "There is no Finish, so the level ends near here. Place one."
    }
    assert list(problems("----F\n-XXXX")) == [(1, 1)]


def test_a_copy_is_a_stamp_and_a_cut_takes_the_first_away():
    tools = tools_on("io----- XX-----", "hello")
    tools.select_all()
    tools.cut()
    stroke(tools, (3, 0))
    stroke(tools, (6, 0))
    assert picture(tools) == "--io-io --XX-XX"
    assert tools.draft.signs == {(2, 1): "hello", (5, 1): "hello"}


def test_a_new_platform_comes_with_a_rail():
    tools = tools_on("-------- M------F")
    tools.choose_brush("=")
    stroke(tools, (0, 1), (1, 1))
    assert picture(tools) == "==~~~~-- M------F"
    tools.choose_brush(":")
    stroke(tools, (1, 2), (1, 3))
    assert picture(tools) == "-:------ -:------ ==------ M------F"


def test_growing_past_the_readers_limit_is_refused_and_loses_nothing():
    tools = tools_on("M" + "X" * 99_998 + "F")
    with pytest.raises(BadInput, match="too large"):
        tools.press((100_000, 0))
    tools.release()
    assert tools.draft.area.width == 100_000 and not tools.undos


def test_trimming_keeps_the_sky():
    tools = tools_on("----- -M-F- -XXX- -----")
    tools.change(tools.draft.trimmed())
    assert picture(tools) == "--- M-F XXX"


def test_every_problem_is_found_at_its_cell_however_far_along():
    top = "-M--==---i" + "-" * 53 + "=~=" + "-" * 200 + "XOX" + "=~F"
    found = problems("sign:\n" + top + "\nX-" + "X" * (len(top) - 2))
    assert list(found) == [(1, 1), (4, 1), (9, 1), (65, 1), (267, 1)]
    assert found[4, 1].startswith("A moving platform needs a rail")


def test_a_run_from_the_cursor_starts_on_a_floor():
    draft = tools_on("%---- ---X- X^-XX").draft
    cursors = [(0, 2), (0, 1), (3, 0), (2, 2)]
    assert [place_to_stand(draft, cell) for cell in cursors] == [(0, 3), (0, 1), (3, 2), (3, 2)]


CELLS = st.tuples(st.integers(-2, 8), st.integers(-2, 5))
EDITS = st.tuples(
    st.sampled_from(["paint", "erase", "box", "select"]),
    st.sampled_from([piece.symbol for piece in PIECES] + ["i"] * 10),
    st.lists(CELLS, min_size=2, max_size=4),
    st.sampled_from(["", "copy", "cut", "delete", "undo"]),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(EDITS, max_size=8))
def test_whatever_is_done_reads_back_the_same_and_can_all_be_undone(edits):
    tools = tools_on("Mi--F XXXXX", "hello")
    first = tools.draft
    for tool, brush, cells, then in edits:
        tools.choose_brush(brush)
        tools.choose(tool)
        with suppress(BadInput):  # one mark is in the way of another
            stroke(tools, *cells)
        getattr(tools, then, tools.release)()
        with suppress(BadInput):
            stroke(tools, *cells[::-1])
        tools.release()
        draft = tools.draft
        assert sorted(draft.signs) == draft.find("i")
        again = Draft.from_text(replace(draft, title="sign: X").to_text())
        assert again.copy(again.area) == draft.copy(draft.area)
    while tools.undos:
        tools.undo()
    assert tools.draft is first


@pytest.mark.parametrize("apart", [10, 500])
def test_a_second_boss_is_marked_however_far_from_the_first(apart):
    row = "M--O".ljust(3 + apart, "-") + "O--F"
    text = "\n".join(["-" * len(row)] * 3 + [row, "X" * len(row)])
    checker = Checker()
    list(checker.check(Draft.from_text(text)))
    assert checker.problems == [((3 + apart, 1), "A level can have only one boss.")]
