"""No body passes through a tile or ends inside one, at any speed."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.body import Box
from game.platformer.rules.mover import move_x, move_y
from game.platformer.rules.tiles import SOLID, TILE, Grid, cell_box
from tests.platformer.scenario import Scenario

SIZE = 10
cells = st.tuples(st.integers(0, SIZE - 1), st.integers(0, SIZE - 1))
distances = st.floats(-40, 40) | st.floats(-5000, 5000)
keys = st.lists(st.sampled_from(["left", "right", "primary", "secondary"]), max_size=3)


@settings(max_examples=300)
@given(
    walls=st.sets(cells, max_size=25),
    place=st.tuples(st.floats(0, 7 * TILE), st.floats(0, 7 * TILE)),
    size=st.tuples(st.integers(1, 90), st.integers(1, 90)),
    moves=st.lists(st.tuples(distances, distances), min_size=1, max_size=6),
)
def test_the_path_of_a_move_is_clear_and_as_long_as_it_can_be(walls, place, size, moves):
    body = Box(*place, *size)
    walls = {cell for cell in walls if not cell_box(*cell).overlaps(body)}
    columns = ["".join("-X"[(c, r) in walls] for r in range(SIZE)) for c in range(SIZE)]
    grid, boxes = Grid(columns, SIZE, SIZE), [cell_box(*cell) for cell in walls]
    for dx, dy in moves:
        for move, axis, distance in ((move_x, "x", dx), (move_y, "y", dy)):
            x, y, target = body.x, body.y, getattr(body, axis) + distance
            hit = move(grid, body, target)
            width, height = abs(body.x - x) + body.width, abs(body.y - y) + body.height
            path = Box(min(x, body.x), min(y, body.y), width, height).inset(1e-9, 1e-9)
            assert not any(box.overlaps(body) or box.overlaps(path) for box in boxes)
            assert all(body.inset(-1e-6, -1e-6).overlaps(cell_box(*cell)) for cell in hit)
            assert hit or getattr(body, axis) == target


@given(
    pieces=st.dictionaries(cells, st.sampled_from("XXXS?12%Jcan{}uBgkKrm"), max_size=40),
    presses=st.lists(st.tuples(keys, st.integers(1, 30)), min_size=8, max_size=20),
    powered=st.booleans(),
)
def test_play_never_leaves_anyone_inside_a_tile(pieces, presses, powered):
    rows = ["".join(pieces.get((c, r), "-") for c in range(SIZE)) for r in range(SIZE)]
    frame = [f"{'X' * 14}F", *(f"-:{row}--X" for row in rows), f"==M{'-' * 11}X", "X" * 15]
    game = Scenario("\n".join(["-" * 15, *frame]), powered=powered)
    for held, ticks in presses:
        for _ in range(ticks):
            game.hold(" ".join(held))
            for body in (game.player, *(e for e in game.state.enemies if e.active)):
                assert SOLID.isdisjoint(tile for _, _, tile in game.state.grid.under(body))
