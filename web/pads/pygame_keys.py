"""Finds the keys that a pygame or Pygame Zero program reads, without running it."""

import ast
import re
from collections.abc import Iterator

from .choice import ANY_KEY, ARROWS, KEYBOARD, WASD, Action

# By what follows pygame's `K_`, in lower case. F1 to F12 are for the game's author, so not here.
CODES = {
    **{letter: f"Key{letter.upper()}" for letter in "abcdefghijklmnopqrstuvwxyz"},
    **{digit: f"Digit{digit}" for digit in "0123456789"},
    **{f"{prefix}{digit}": f"Numpad{digit}" for prefix in ("kp", "kp_") for digit in range(10)},
    **{arrow.removeprefix("Arrow").lower(): arrow for arrow in ARROWS},
    **{name.lower(): name for name in ("Space", "Enter", "Escape", "Tab", "Backspace", "Delete")},
    **{name.lower(): name for name in ("Minus", "Comma", "Period", "Slash", "Semicolon")},
    **{"return": "Enter", "kp_enter": "NumpadEnter", " ": "Space", "equals": "Equal"},
    **{"lshift": "ShiftLeft", "rshift": "ShiftRight", "lalt": "AltLeft", "ralt": "AltRight"},
    **{"lctrl": "ControlLeft", "rctrl": "ControlRight", "pageup": "PageUp", "pagedown": "PageDown"},
    **{"leftbracket": "BracketLeft", "rightbracket": "BracketRight"},
}
# `key in (K_1, K_2)` is a choice between two things, where `key in (K_UP, K_w)` is one thing.
FAMILIES = (WASD, [f"Digit{digit}" for digit in range(10)])
NAMING_NODES = ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.Compare
KEY_EVENTS = {"KEYDOWN", "KEYUP"}
READS_WHICH_KEY = {"key", "unicode", "scancode", "get_pressed"}
SHORTCUT = re.compile(r"KMOD_[LR]?(CTRL|ALT|META|GUI)")
FOR_AUTHOR = re.compile(
    r"debug|cheat|god_?mode|(show|toggle)_?(fps|hitbox)|screenshot|fullscreen", re.IGNORECASE
)
PLAYING_KEYS = {*ARROWS, "Space", "Enter"}
QUITTING_KEYS = {"Escape", "KeyQ"}
QUITTING_CALLS = ("quit", "exit", "_exit", "terminate")
MAIN_LOOP_FLAGS = {"running": False, "run": False, "done": True}  # With the value that ends it.


def actions_in(tree: ast.AST) -> list[Action]:
    return list(_actions(tree, is_main=True))


def _actions(node: ast.AST, is_main: bool) -> Iterator[Action]:
    """`is_main` is whether the node is at the top of its file, or in `main()`."""
    if code := _code(node):
        yield (code,)
        return
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            is_main = name == "main"
            if name in ("on_key_down", "on_key_up") and _runs_for_any_key(node.body):
                yield (ANY_KEY,)
        case ast.If(test=test, body=body) | ast.match_case(pattern=test, body=body):
            if any(map(_code, ast.walk(test))):
                if _is_not_for_play(test, body, is_main):
                    children = getattr(node, "orelse", [])
            elif _is_any_key_event(test) and _runs_for_any_key(body):
                yield (ANY_KEY,)
        case (
            ast.BoolOp(op=ast.Or(), values=options)
            | ast.Compare(comparators=[ast.Tuple(options) | ast.List(options) | ast.Set(options)])
            | ast.Call(ast.Name(id="any"), [ast.Tuple(options) | ast.List(options)])
        ) if action := _as_one(options):
            yield action
            if "unicode" in _words(node):
                yield (KEYBOARD,)
            return
        case ast.Attribute(attr="unicode" | "TEXTINPUT") | ast.Name(id="TEXTINPUT"):
            yield (KEYBOARD,)
    for child in children:
        if child._fields and type(child) is not ast.Constant:  # Half of all nodes are such.
            yield from _actions(child, is_main)


def _code(node: ast.AST) -> str | None:
    """The key that this expression names, if it names one."""
    if not isinstance(node, NAMING_NODES):
        return None
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) if name.startswith(("K_", "KSCAN_")):
            return CODES.get(name.partition("_")[2].lower())
        case ast.Attribute(value=ast.Name(id="keyboard"), attr=name):
            return CODES.get(name.lower().removeprefix("k_"))
        case ast.Attribute(value=ast.Name(id="keys"), attr=name) if name.isupper():
            return CODES.get(name.lower())
        case (
            ast.Subscript(value=ast.Name(id="keyboard"), slice=ast.Constant(value=str(name)))
            | ast.Call(func=ast.Attribute(attr="key_code"), args=[ast.Constant(value=str(name))])
            | ast.Compare(
                left=ast.Attribute(attr="key"),
                ops=[ast.Eq()],
                comparators=[ast.Call(ast.Name(id="ord"), [ast.Constant(value=str(name))])],
            )
        ):
            return CODES.get(name.lower())
    return None


def _as_one(options: list[ast.expr]) -> Action:
    """Their keys, if these are other ways to do one thing."""
    found = [_held(option) for option in options]
    keys = sorted(set().union(*found))
    is_a_choice = any(sum(key in family for key in keys) > 1 for family in FAMILIES)
    return () if is_a_choice or any(len(each) > 1 for each in found) else tuple(keys)


def _held(node: ast.AST) -> set[str]:
    """The keys that a condition names, less those under `not`."""
    if isinstance(node, ast.UnaryOp):
        return set()
    return {code} if (code := _code(node)) else set().union(*map(_held, ast.iter_child_nodes(node)))


def _is_not_for_play(test: ast.AST, body: list[ast.stmt], is_main: bool) -> bool:
    """A pad that ends the game, or shows its hitboxes, would only be pressed by mistake."""
    keys = {code for code in map(_code, ast.walk(test)) if code}
    direct = [each for each in body if isinstance(each, ast.Expr | ast.Assign | ast.Raise)]
    if keys & PLAYING_KEYS:
        return False
    if any(SHORTCUT.match(word) for word in _words(test)):
        return True
    if len(body) == 1 and any(FOR_AUTHOR.search(word) for word in _words(test, *direct)):
        return True
    # After another key, `running = False` may end a title screen, and `quit()` may follow `play()`.
    return keys <= QUITTING_KEYS and any(_ends_program(each, is_main) for each in direct)


def _ends_program(statement: ast.stmt, is_main: bool) -> bool:
    match statement:
        case ast.Expr(ast.Call(func=ast.Name(id=name) | ast.Attribute(ast.Name(), name))):
            return name in QUITTING_CALLS and "self" not in _words(statement)
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=value)):
            # In any other function the loop may be a menu's, and this key the only way back.
            return is_main and name in MAIN_LOOP_FLAGS and MAIN_LOOP_FLAGS[name] is value
    return bool({"QUIT", "SystemExit"} & _words(statement))


def _is_any_key_event(test: ast.AST) -> bool:
    words = _words(test)
    return bool(words & KEY_EVENTS) and not words & READS_WHICH_KEY


def _runs_for_any_key(body: list[ast.stmt]) -> bool:
    def runs(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.If):
            asks_which = _words(statement.test) & READS_WHICH_KEY
            return _runs_for_any_key(statement.orelse if asks_which else statement.body)
        is_declaration = isinstance(statement, ast.Global | ast.Pass)
        return not (is_declaration or _words(statement) & {*READS_WHICH_KEY, "event"})

    return any(map(runs, body))


def _words(*nodes: ast.AST) -> set[str]:
    """Every name and attribute in them."""
    inside = [each for node in nodes for each in ast.walk(node)]
    names = {each.id for each in inside if isinstance(each, ast.Name)}
    return names | {each.attr for each in inside if isinstance(each, ast.Attribute)}
