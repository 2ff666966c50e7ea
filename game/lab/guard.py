"""Stops endless loops in a learner's code.

The code is rewritten to look at the clock at the top of every loop and function. Once time is up,
every look raises. So a bare `except` cannot keep a loop alive: the next look is outside its `try`.
"""

import ast
from time import perf_counter

LIMIT_SECONDS = 0.5  # for one call of step or draw, or for running the file
LOOK = "__look_at_clock__"


class EndlessLoop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class Guard:
    def __init__(self) -> None:
        self.wind()

    def wind(self) -> None:
        self.stopped_at: int | None = None
        self._longest_gap = 0.0
        self._loop_line = 0
        self._began = self._last_look = perf_counter()

    def look(self, line: int, is_loop: bool) -> bool:
        now = perf_counter()
        if now - self._last_look > self._longest_gap:
            self._longest_gap = now - self._last_look
        self._last_look = now
        if is_loop:
            self._loop_line = line
        # One long wait, for an import or a sleeping laptop, is not a loop.
        if now - self._began - self._longest_gap > LIMIT_SECONDS:
            self.stopped_at = self.stopped_at or self._loop_line or line
            raise EndlessLoop
        return True


def add_looks(tree: ast.Module) -> ast.Module:
    """Rewrite the tree in place. Every line keeps its number."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.AsyncFor):
            node.body.insert(0, ast.Expr(_look(node.lineno, is_loop=True)))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            after_docstring = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(after_docstring, ast.Expr(_look(node.lineno, is_loop=False)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _look(node.iter.lineno, is_loop=True))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [_look(node.lineno, is_loop=False), node.body])
    return ast.fix_missing_locations(tree)


def _look(line: int, is_loop: bool) -> ast.Call:
    return ast.Call(ast.Name(LOOK, ast.Load()), [ast.Constant(line), ast.Constant(is_loop)], [])
