"""A learner's text into code that calls the watchdog at the top of every loop and function."""

import ast
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from types import CodeType
from typing import Any, NamedTuple

from game.lab.watchdog import CHECK

MOST_BLOCKS = 20
LEAST_BLOCK_LINES = 40

_LOOPS = (ast.While, ast.For, ast.AsyncFor)
_KEYWORDS = re.compile(r"(while|for|def|class|lambda)\b")


class Compiled(NamedTuple):
    blocks: list[CodeType]  # to run in order
    loops: dict[int, int]  # each one's first line, and its last
    definitions: dict[str, int]  # the line of each name at the top level


def compile_source(source: str, file: str) -> Compiled:
    """Compiles in cached blocks, since a keystroke changes only one. Lines keep their
    numbers."""
    lines = re.split(r"\r\n?|\n", source)
    cuts = [] if "__future__" in source else _cuts(lines)
    try:
        parts = [
            _compile_block("\n".join(lines[first:end]), first, file)
            for first, end in pairwise([0, *cuts, len(lines)])
        ]
    except SyntaxError:  # a real one, or else a cut fell inside a string
        return _compile_block("\n".join(lines), 0, file)
    return Compiled(
        [block for part in parts for block in part.blocks],
        {first: last for part in parts for first, last in part.loops.items()},
        {name: line for part in parts for name, line in part.definitions.items()},
    )


def _cuts(lines: list[str]) -> list[int]:
    """Where a definition follows an empty line, every so often."""
    spacing, cuts = max(LEAST_BLOCK_LINES, len(lines) // MOST_BLOCKS), [0]
    for place, text in enumerate(lines):
        far_enough = place >= cuts[-1] + spacing
        if far_enough and text.startswith(("def ", "class ", "@")) and not lines[place - 1]:
            cuts.append(place)
    return cuts[1:]


@lru_cache(maxsize=4 * MOST_BLOCKS)
def _compile_block(text: str, lines_before: int, file: str) -> Compiled:
    tree = ast.parse("\n" * lines_before + text, file)
    # Visiting every node is slow, so the text says where to look.
    numbered = enumerate(text.split("\n"), lines_before + 1)
    nodes = list(
        _nodes_around(tree, [number for number, line in numbered if _KEYWORDS.search(line)])
    )
    for node in nodes:
        _add_check(node)
    loops = {node.lineno: node.end_lineno or 0 for node in nodes if isinstance(node, _LOOPS)}
    return Compiled([compile(tree, file, "exec")], loops, dict(_definitions(tree)))


def _definitions(tree: ast.Module) -> Iterator[tuple[str, int]]:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name, statement.lineno
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            for node in (node for target in targets for node in ast.walk(target)):
                if isinstance(node, ast.Name):
                    yield node.id, node.lineno


def _add_check(node: ast.AST) -> None:
    if isinstance(node, _LOOPS):
        node.body.insert(0, ast.Expr(_check(node), **_place(node)))
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        after_docstring = 0 if ast.get_docstring(node, clean=False) is None else 1
        node.body.insert(after_docstring, ast.Expr(_check(node), **_place(node)))
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, _check(node.iter))
    elif isinstance(node, ast.Lambda):
        node.body = ast.BoolOp(ast.And(), [_check(node), node.body], **_place(node))


def _nodes_around(node: ast.AST, lines: list[int]) -> Iterator[ast.AST]:
    """Every node under this one, but for the statements that span none of those lines."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            after = bisect_left(lines, child.lineno)
            if after == len(lines) or lines[after] > (child.end_lineno or child.lineno):
                continue
        yield child
        if not isinstance(child, ast.Name | ast.Constant):
            yield from _nodes_around(child, lines)


def _check(at: ast.stmt | ast.expr) -> ast.Call:
    place = _place(at)
    name, line = ast.Name(CHECK, ast.Load(), **place), ast.Constant(at.lineno, **place)
    return ast.Call(name, [line], [], **place)


def _place(node: ast.stmt | ast.expr) -> dict[str, Any]:
    return {"lineno": node.lineno, "col_offset": node.col_offset}
