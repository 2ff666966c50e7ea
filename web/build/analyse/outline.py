"""Reads one Python file, without running it, for what the build needs to know."""

import ast
import pickle
import re
import sys
import traceback
import warnings
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib.util import decode_source
from io import BytesIO
from pathlib import Path
from tokenize import detect_encoding

from ...pads import choice, pygame_keys
from ..files import digest
from ..prebuilt import remembered
from ..read.project import PYTHON, SAVE_AS_UTF8
from ..reuse import reused
from . import annotations, relative_paths
from .relative_paths import MAX_PATH_CHARACTERS

# A condition that tells the page from other places, or is never true in play.
PLATFORM_TEST = re.compile(
    r"platform|emscripten|wasm|wasi|web|browser|pygbag|desktop|native|os\.name|version_info"
    r"|TYPE_CHECKING|^False$|^0$",
    re.IGNORECASE,
)
# Python 3.12 added type parameters and `type` statements, and lets an f-string hold more.
TYPE_STATEMENT = re.compile(rb"(?m)^([ \t]*)type +(\w+)(?:\[.*?\])? *=")
TYPE_PARAMETERS = re.compile(rb"(?m)^([ \t]*(?:async def|def|class) \w+)\[.*?\](?=[(:])")
NEW_SYNTAX = re.compile(r"\b[rR]?[fF][rR]?['\"].*\{|\b(def|class|type) \w+\[")
PAGE_PYTHON = (3, 13)
IS_OLDER_THAN_PAGE = sys.version_info < PAGE_PYTHON
GIVES_UP = re.compile(r"raise\b|(sys\.)?exit\(")
IS_MAIN = "__name__ == '__main__'"
IMPORT_CALLS = ("import_module", "__import__")
LOAD_CALLS = ("image.load", "music.load", "Sound", ".Font")
# For a file that this machine's Python cannot parse.
IMPORT_STATEMENT = re.compile(r"\b(?:from +[\w.]+ +)?import +(?:\([^()]*\)|[\w.*, ]+)")
KEY_CONSTANT = re.compile(r"\bK_(\w+)")
DOTTED_NAME, SHORT_TEXT = re.compile(r"\w+(?:\.\w+)*"), re.compile(r"(?=[\"']([^\"'\n]*)[\"'])")


@dataclass(frozen=True)
class Place:
    line: int = 0
    function: str = ""  # The innermost one around it.
    guarded: bool = False  # By `try`, or by a test of the platform.
    by_platform: bool = False  # By that test.
    conditional: bool = False  # By any other `if`.


@dataclass(frozen=True)
class Import:
    module: str  # A relative one starts with dots.
    member: str  # `b` in `from a import b`.
    alias: str  # What follows `as`.
    place: Place
    span: tuple[int, int, int, int]  # The statement's first line and column, and its last.

    @property
    def binds(self) -> str:
        return self.alias or self.member or self.module.split(".")[0]

    @property
    def full_name(self) -> str:
        """Of the thing that `binds` names."""
        if self.member:
            return f"{self.module}.{self.member}"
        return self.module if self.alias else self.binds

    @property
    def statement(self) -> str:
        what = (
            f"from {self.module} import {self.member}" if self.member else f"import {self.module}"
        )
        return f"{what} as {self.alias}" if self.alias else what


@dataclass
class Block:
    """A loop or a function."""

    place: Place
    calls: set[str] = field(default_factory=set)  # As written, such as `self.draw`.
    awaits: bool = False


@dataclass
class Outline:
    error: str = ""  # Why it is not valid Python.
    is_text: bool = True
    maybe_newer: bool = False  # The error may be syntax that only this machine's Python lacks.
    encoding: str = "utf-8"
    docstring: str = ""
    imports: list[Import] = field(default_factory=list)
    calls: list[tuple[str, Place]] = field(default_factory=list)  # Base classes count too.
    names: set[str] = field(default_factory=set)  # Each one read, such as `pygame.display.flip`.
    words: set[str] = field(default_factory=set)  # The parts of those.
    uses: dict[str, set[Place]] = field(default_factory=dict)  # Of each word, without lines.
    loops: list[Block] = field(default_factory=list)
    functions: list[Block] = field(default_factory=list)
    texts: dict[str, Place] = field(default_factory=dict)  # Short string literals.
    loads: list[tuple[str, Place]] = field(default_factory=list)  # Paths given to pygame.
    paths: dict[str, int] = field(default_factory=dict)  # With their lines.
    opengl_flags: list[Place] = field(default_factory=list)
    forward_references: list[tuple[str, int]] = field(default_factory=list)
    ends_with_asyncio_run: bool = False  # And with nothing after it but quitting.
    needs_unicode_data: bool = False  # Python's compiler does, for this file.
    constants: dict[str, str] = field(default_factory=dict)
    captions: list[str] = field(default_factory=list)  # The source of set_caption's argument.
    key_actions: list[choice.Action] = field(default_factory=list)


def outlines_of(files: Mapping[str, bytes]) -> dict[str, Outline]:
    sources = __file__, annotations.__file__, relative_paths.__file__, pygame_keys.__file__
    code = b"".join(Path(file).read_bytes() for file in sources)
    reader = digest(code + f"{__name__}{sys.version}".encode())
    keys = {n: digest(f"{reader}{n}".encode() + files[n]) for n in files if n.endswith(PYTHON)}
    kept = remembered(
        "outlines", keys, lambda new: {n: pickle.dumps(read(n, files[n])) for n in new}
    )
    return {name: _unpickled(data) for name, data in kept.items()}


_unpickled = reused(pickle.loads)


def read(name: str, source: bytes) -> Outline:
    if IS_OLDER_THAN_PAGE:
        source = TYPE_PARAMETERS.sub(rb"\1", TYPE_STATEMENT.sub(rb"\1\2 =", source))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, feature_version=min(PAGE_PYTHON, sys.version_info[:2]))
            compile(tree, "<unknown>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
        outline = Outline(docstring=ast.get_docstring(tree) or "")
        _visit(tree, Place(), [], outline)
        outline.encoding = detect_encoding(BytesIO(source).readline)[0]
        outline.ends_with_asyncio_run = _ends_with_asyncio_run(tree.body)
        outline.needs_unicode_data = _needs_unicode_data(source)
        outline.paths = relative_paths.relative_paths(tree)
        outline.key_actions = pygame_keys.actions_in(tree)
        outline.forward_references = annotations.forward_references(tree)
    except (SyntaxError, ValueError, RecursionError) as error:
        if isinstance(error, SyntaxError):
            _place_in(error, name, source)
        text = "".join(traceback.format_exception_only(error)).rstrip()
        outline = Outline(text)
        if not _is_readable(source):
            outline = Outline(f"{name} is in another encoding. {SAVE_AS_UTF8}", is_text=False)
        elif _may_be_newer(error):
            outline = replace(_skim(source.decode(errors="replace")), error=text, maybe_newer=True)
    outline.words |= {word for dotted in outline.names for word in dotted.split(".")}
    return outline


def _place_in(error: SyntaxError, name: str, source: bytes) -> None:
    """Given the name, Python would quote a line of any such file in the current folder."""
    error.filename = name
    lines = source.decode(errors="replace").splitlines()
    if not error.text and error.lineno and 0 < error.lineno <= len(lines):
        error.text = lines[error.lineno - 1]


def _is_readable(source: bytes) -> bool:
    """As UTF-8, or in the encoding that its first lines declare. UTF-16 has zeros in it."""
    try:
        return "\0" not in decode_source(source)
    except (SyntaxError, ValueError):
        return False


def _may_be_newer(error: BaseException) -> bool:
    line = getattr(error, "text", "") or ""
    is_new_syntax = NEW_SYNTAX.search(line) or "f-string" in str(error)
    return isinstance(error, RecursionError) or (IS_OLDER_THAN_PAGE and bool(is_new_syntax))


def _skim(text: str) -> Outline:
    """Finds too much rather than too little, and is sure of nothing."""
    outline = Outline(names=set(DOTTED_NAME.findall(text)), needs_unicode_data=True)
    for number, line in enumerate(text.splitlines(), 1):
        outline.texts |= dict.fromkeys(SHORT_TEXT.findall(line), Place(number))
    codes = (pygame_keys.CODES.get(name.lower()) for name in KEY_CONSTANT.findall(text))
    outline.key_actions = [(code,) for code in codes if code]
    for statement in IMPORT_STATEMENT.findall(text):
        with suppress(SyntaxError):
            _visit(ast.parse(statement), Place(conditional=True), [], outline)
    return outline


def _needs_unicode_data(source: bytes) -> bool:
    """It does for `\\N{...}`, and for a name that is not ASCII. `$` may stand anywhere else."""
    try:
        if not source.isascii():
            with warnings.catch_warnings(action="ignore"):
                ast.parse(re.sub(rb"[\x80-\xff]", b"$", source.removeprefix(BOM_UTF8)))
    except SyntaxError:
        return True
    return b"\\N{" in source


def _ends_with_asyncio_run(body: list[ast.stmt]) -> bool:
    for node in reversed(body):
        if isinstance(node, ast.If) and ast.unparse(node.test) == IS_MAIN:
            return _ends_with_asyncio_run(node.body)
        call = node.value if isinstance(node, ast.Expr) else None
        name = _dotted(call.func) if isinstance(call, ast.Call) else ""
        if not name.endswith(("quit", "exit")):
            return name == "asyncio.run"
    return False


def _visit(node: ast.AST, place: Place, around: list[Block], to: Outline) -> None:
    match node:
        case ast.Import() | ast.ImportFrom():
            to.imports += _imports(node, replace(place, line=node.lineno))
        case ast.Name(ctx=ast.Load()) | ast.Attribute():
            to.names.add(name := _dotted(node))
            to.uses.setdefault(name.rpartition(".")[2], set()).add(place)
            if name in ("OPENGL", "pygame.OPENGL", "pg.OPENGL", "pygame.locals.OPENGL"):
                to.opengl_flags.append(replace(place, line=node.lineno))
        case ast.BinOp(op=ast.BitAnd()):  # It only tests a flag.
            place = replace(place, guarded=True)
        case ast.Constant(value=str(text)) if len(text) < MAX_PATH_CHARACTERS:
            if text not in to.texts or to.texts[text].guarded:
                to.texts[text] = replace(place, line=node.lineno)
        case (
            ast.Assign(targets=[target], value=ast.Constant(value=str(text)))
            | ast.AnnAssign(target=target, value=ast.Constant(value=str(text)))
        ):
            to.constants.setdefault(_dotted(target).rpartition(".")[2], text)
        case ast.Call():
            _call(node, replace(place, line=node.lineno), around, to)
        case ast.ClassDef():
            to.calls += [(_dotted(base), replace(place, line=node.lineno)) for base in node.bases]
        case ast.Await() | ast.AsyncFor() | ast.AsyncWith() | ast.Yield() | ast.YieldFrom():
            for block in around:
                block.awaits = True
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            place = replace(place, function=node.name)
            around = [Block(place)]
            to.functions += around
        case ast.While():
            around = [*around, Block(replace(place, line=node.lineno))]
            to.loops.append(around[-1])
        case ast.For():
            for head in node.target, node.iter:  # These run once.
                _visit(head, place, around, to)
            to.loops.append(Block(replace(place, line=node.lineno)))
            around, node = [*around, to.loops[-1]], ast.Module([*node.body, *node.orelse], [])
        case ast.If() | ast.IfExp():
            place = _under(ast.unparse(node.test), place)
        case ast.Try(handlers=[_, *_]) | ast.With() if _forgives(node):
            place = replace(place, guarded=True)
    for child in ast.iter_child_nodes(node):
        if child._fields:  # A third of all nodes are bare marks, such as `Load` and `Add`.
            _visit(child, place, around, to)


def _under(test: str, place: Place) -> Place:
    if test == IS_MAIN:
        return replace(place, function="__main__")
    if PLATFORM_TEST.search(test):
        return replace(place, guarded=True, by_platform=True)
    return replace(place, conditional=True)


def _forgives(node: ast.Try | ast.With) -> bool:
    if isinstance(node, ast.With):
        return any("suppress(" in ast.unparse(item.context_expr) for item in node.items)
    handlers = (each for each in node.handlers if not GIVES_UP.match(ast.unparse(each.body[-1])))
    caught = (ast.unparse(each.type) if each.type else "" for each in handlers)
    return any(kind not in ("KeyboardInterrupt", "SystemExit") for kind in caught)


def _call(node: ast.Call, place: Place, around: list[Block], to: Outline) -> None:
    name = _dotted(node.func)
    to.calls.append((name, place))
    for block in around:
        block.calls.add(name)
    if name.endswith("set_caption") and node.args:
        to.captions.append(ast.unparse(node.args[0]))
    match node.args:
        case [ast.Constant(value=str(module)), *_] if name.endswith(IMPORT_CALLS):
            span = (node.lineno, 0, 0, 0)
            to.imports.append(Import(module, "", "", replace(place, guarded=True), span))
        case [path, *_] if name.endswith(LOAD_CALLS):
            pieces = (each.value for each in ast.walk(path) if isinstance(each, ast.Constant))
            to.loads.append(("/".join(each for each in pieces if isinstance(each, str)), place))


def _imports(node: ast.Import | ast.ImportFrom, place: Place) -> Iterator[Import]:
    span = node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0
    for name in node.names:
        if isinstance(node, ast.Import):
            yield Import(name.name, "", name.asname or "", place, span)
        else:
            module = "." * node.level + (node.module or "")
            yield Import(module, name.name, name.asname or "", place, span)


def _dotted(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""
