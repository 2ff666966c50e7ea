"""A pickle can name any function, and loading it calls that. So once a player has imported saves,
which may be a stranger's, pickles may name only classes of data and the game's own code."""

import sys

from .ending import is_the_games

DATA = {
    "builtins": "bool bytearray bytes complex dict float frozenset int list object range set slice "
    "str tuple",
    "_codecs": "encode",
    "array": "array _array_reconstructor",
    "collections": "Counter OrderedDict defaultdict deque",
    "copyreg": "_reconstructor",
    "datetime": "date datetime time timedelta timezone",
    "decimal": "Decimal",
    "fractions": "Fraction",
    "itertools": "count cycle",
    "numpy": "dtype ndarray",
    "numpy._core.multiarray": "_reconstruct scalar",
    "numpy._core.numeric": "_frombuffer",
    "pathlib._local": "PosixPath PurePosixPath",
    "pygame": "__color_constructor __rect_constructor",
    "pygame.color": "Color",
    "pygame.math": "Vector2 Vector3",
    "pygame.rect": "FRect Rect",
    "pygame.sprite": "Group GroupSingle LayeredUpdates Sprite",
    "random": "Random",
    "types": "SimpleNamespace",
    "uuid": "UUID",
}
# What the oldest protocols call them.
DATA |= {"__builtin__": f"{DATA['builtins']} long unicode xrange", "copy_reg": DATA["copyreg"]}
DEFINED = type, type(is_the_games)  # by `class` and by `def`


def restrict() -> None:
    sys.addaudithook(_check)


def _check(event: str, details: tuple[str, ...]) -> None:
    if event == "pickle.find_class" and not _is_allowed(*details):
        # Through sys.modules, since an import would put pickle into every game's download.
        error = (sys.modules.get("pickle") or sys.modules["_pickle"]).UnpicklingError
        raise error(f"With imported saves, a pickle may not use {'.'.join(details)}")


def _is_allowed(module: str, name: str) -> bool:
    if name in DATA.get(module, "").split():
        return True
    found: object = sys.modules.get(module)
    if not is_the_games(found):
        return False
    for part in name.split("."):  # A class may be inside another.
        found = getattr(found, part, None)
        if not (isinstance(found, DEFINED) and is_the_games(sys.modules.get(found.__module__))):
            return False
    return True
