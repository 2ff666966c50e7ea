"""Which modules some Python source imports."""

import ast
from collections.abc import Iterable
from pathlib import Path

from .errors import BuildError


def imports_of(paths: Iterable[Path]) -> set[str]:
    """The dotted names that these files import, anywhere in them, by absolute name.

    `from a import b` gives both `a` and `a.b`, since only the library knows if `b` is a module.
    So does writing `asyncio.b`, since what a game uses of asyncio decides whether it is shipped.
    """
    names: set[str] = set()
    for path in paths:
        for node in ast.walk(_parse(path)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "asyncio":
                names.add(f"asyncio.{node.attr}")
    return names


def _parse(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes(), path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
