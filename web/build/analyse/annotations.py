"""Finds annotations that only Python 3.14 accepts: it looks their names up later, if at all."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from math import inf


def forward_references(tree: ast.Module) -> list[tuple[str, int]]:
    """Each name that an annotation uses before the file has defined it, with the line."""
    defined: dict[str, float] = {}  # The line from which each name has a value.
    used: list[ast.Name] = []
    for node, runs in _statements(tree.body, runs=True):
        names, annotations = _parts(node)
        for name in names:
            line = (node.end_lineno or 0) if isinstance(node, ast.ClassDef) else node.lineno
            defined[name] = min(defined.get(name, inf), line if runs else inf)
        nodes = (each for note in annotations if note and runs for each in ast.walk(note))
        used += [each for each in nodes if isinstance(each, ast.Name)]
    if "annotations" in defined:  # from __future__
        return []
    late = (each for each in used if defined.get(each.id, 0) >= each.lineno)
    return [(each.id, each.lineno) for each in late if not hasattr(builtins, each.id)]


def _statements(body: Iterable[ast.AST], runs: bool) -> Iterator[tuple[ast.stmt, bool]]:
    """Those outside functions, each with whether it runs as the file is imported."""
    for node in body:
        if isinstance(node, ast.stmt):
            yield node, runs
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            yield from _statements(node.body, runs=False)
            yield from _statements(node.orelse, runs)
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            yield from _statements(ast.iter_child_nodes(node), runs)


def _parts(node: ast.stmt) -> tuple[list[str], list[ast.expr | None]]:
    """The names that it defines, and its annotations."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            arguments = (each for each in ast.walk(node.args) if isinstance(each, ast.arg))
            return [], [node.returns, *(each.annotation for each in arguments)]
        case ast.AnnAssign():
            return [], [node.annotation]
        case ast.ClassDef():
            return [node.name], []
        case ast.Import() | ast.ImportFrom():
            return [each.asname or each.name.partition(".")[0] for each in node.names], []
        case ast.Assign(targets=[ast.Name(id=name)]) if name[0].isupper():
            return [name], []
    return [], []
