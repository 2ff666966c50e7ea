"""The size of a game's window, where its code gives that in numbers and constants."""

import ast
import operator
import warnings
from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from .game import Game

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
}
PYGAME_ZERO_SIZE = ast.parse("WIDTH, HEIGHT", mode="eval").body

Names = Mapping[str, ast.expr]  # What is first assigned to each.


def window_size(game: Game) -> tuple[int, int] | None:
    program = game.program
    own = (n for n in program.reached if n in game.files and not program.outlines[n].error)
    trees = []
    for name in own:
        with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
            trees.append(ast.parse(program.files[name]))
    constants = ChainMap(*(_assigned(tree) for tree in trees))
    sizes = [size for tree in trees for size in _sizes(tree, constants)]
    for size, names in sizes or [(PYGAME_ZERO_SIZE, constants)]:
        with suppress(LookupError, ValueError, TypeError, ArithmeticError, RecursionError):
            width, height = map(int, _value(size, names))
            if width > 0 and height > 0:
                return width, height
    return None


def _sizes(scope: ast.AST, around: Names) -> Iterator[tuple[ast.expr, Names]]:
    """The first argument of each `set_mode`, with the names that it can see."""
    names = {**around, **_assigned(scope)}
    for node in _within(scope):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield from _sizes(node, names)
            case ast.Call(func, [size, *_]) | ast.Call(
                func, [], [ast.keyword("size", size), *_]
            ) if ast.unparse(func).endswith("set_mode"):
                yield size, names


def _assigned(scope: ast.AST) -> dict[str, ast.expr]:
    names: dict[str, ast.expr] = {}
    for node in _within(scope):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                names.setdefault(ast.unparse(target), node.value)
                for index, part in enumerate(getattr(target, "elts", [])):
                    item = ast.Subscript(node.value, ast.Constant(index), ast.Load())
                    names.setdefault(ast.unparse(part), item)
    return names


def _within(scope: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, but not those inside its functions and classes."""
    for node in ast.iter_child_nodes(scope):
        yield node
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield from _within(node)


def _value(node: ast.expr, names: Names) -> Any:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return number
        case ast.Tuple(items) | ast.List(items):
            return [_value(item, names) for item in items]
        case ast.Subscript(whole, ast.Constant(value=int(index))):
            return _value(whole, names)[index]
        case ast.BinOp(left, sign, right):
            return OPERATORS[type(sign)](float(_value(left, names)), float(_value(right, names)))
        case ast.Call(ast.Name(id="int" | "round"), [only]):
            return _value(only, names)
        case ast.Name(id=name) | ast.Attribute(attr=name):  # `self.size`, or `settings.SIZE`
            return _value(names.get(ast.unparse(node)) or names[name], names)
    raise ValueError("only the running game knows")
