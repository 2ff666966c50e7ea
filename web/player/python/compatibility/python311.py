"""What Python 3.11 allows and 3.13 does not, as far as games use it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _patch_random(random: "Any") -> None:
    """`randint(0, WIDTH / 2)`"""
    strict = random.Random.randrange

    def randrange(self: object, *limits: "Any", **named: "Any") -> "Any":
        try:
            return strict(self, *limits, **named)
        except TypeError:
            pass
        return strict(self, *map(_whole, limits), **{key: _whole(named[key]) for key in named})

    random.Random.randrange = randrange  # `randint` calls it.
    random.randrange = random._inst.randrange


def _whole(number: "Any") -> object:
    if not hasattr(number, "__float__"):
        return number
    if number != int(number):
        raise ValueError(f"randrange() and randint() take whole numbers, not {number}")
    return int(number)


def _patch_configparser(configparser: "Any") -> None:
    configparser.SafeConfigParser = configparser.ConfigParser
    configparser.RawConfigParser.readfp = configparser.RawConfigParser.read_file


def _patch_locale(locale: "Any") -> None:
    locale.format = locale.format_string


PATCHES = {"random": _patch_random, "configparser": _patch_configparser, "locale": _patch_locale}
