"""Finds the paths in a file's code that start at the working folder, or somewhere unknown."""

import ast
import re
import unicodedata
from collections.abc import Iterator

JOINS = ("join", "Path", "PurePath", "joinpath")
UNKNOWN = "*"
PLACEHOLDER = re.compile(r"%\d*[sd]|\{[^{}]*\}")
MAX_PATH_CHARACTERS = 200


def relative_paths(tree: ast.AST) -> dict[str, int]:
    """Each with its line. `join("art", name)` is "art/*". Many are only text, and no path."""
    found: dict[str, int] = {}
    for node, text in _texts(tree):
        if 0 < len(text) < MAX_PATH_CHARACTERS and not text.startswith("/"):
            found.setdefault(text, node.lineno)
    return found


def known_part(path: str) -> str:
    """Of a path that is computed, its folder. "" if that has no name."""
    start, is_computed, _ = path.partition(UNKNOWN)
    known = start.rpartition("/")[0] if is_computed else start.rstrip("/")
    return "" if known.rpartition("/")[2] in (".", "..") else known


def forgiving(path: str) -> str:
    """The same for all the ways to write a path that Windows, macOS or the page takes."""
    return unicodedata.normalize("NFC", path).lower().replace("\\", "/")


def _texts(node: ast.AST) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.expr) and (text := _text_of(node)) is not None:
        yield node, text
    else:
        for child in ast.iter_child_nodes(node):
            yield from _texts(child)


def _text_of(node: ast.expr) -> str | None:
    pieces: list[ast.expr]
    match node:
        case ast.Constant(value=str(text)):
            return PLACEHOLDER.sub(UNKNOWN, text).replace("\\", "/")
        case ast.JoinedStr(values=pieces):
            between = ""
        case ast.BinOp(op=ast.Add() | ast.Div()):
            pieces, between = [node.left, node.right], "/" * isinstance(node.op, ast.Div)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=pieces) if (
            name in JOINS
        ):
            between = "/"
        case _:
            return None
    texts = (_text_of(piece) for piece in pieces)
    return between.join(UNKNOWN if text is None else text for text in texts)
