"""A save as JSON text: the same in storage and in an exported file. See docs/formats.md."""

import json
from collections.abc import Callable, Generator, Mapping
from typing import Any, NamedTuple

from game.engine import packing
from game.engine.documents import SAVE_FORMAT as FORMAT
from game.engine.errors import BadInput
from game.engine.rules import MAX_SCORE
from game.shell.records import MAX_NAME_CHARACTERS, Record

VERSION = 2  # version 1 is the same without levels, and without a record's date, title and bests
MAX_SETTING_CHARACTERS = 5000  # as JSON
LAST_DATE = 32_000_000_000  # Unix seconds: Windows cannot show a date much after this


class MyLevel(NamedTuple):
    """A level that the player is making."""

    id: str
    packed: str = ""  # its text, compressed
    title: str = ""
    date: int = 0  # of the last change, in Unix seconds
    proof: str = ""  # its maker's win: a replay, or a level token if it was on an earlier version
    picture: str = ""  # the editor's own small summary, to show in a list

    @staticmethod
    def pack(text: str) -> Generator[None, None, str]:
        return packing.pack_in_parts("level", 1, text.encode())

    def with_text(self, text: str) -> "MyLevel":
        return self._replace(packed=packing.pack("level", 1, text.encode()))

    @property
    def cleared(self) -> bool:
        return self.proof.startswith("loopcade-replay-")

    @property
    def text(self) -> str:
        """Raises BadInput if it is damaged."""
        return packing.unpack("level", 1, self.packed).data.decode(errors="replace")


class Save(NamedTuple):
    settings: Mapping[str, Any] = {}
    records: Mapping[str, Record] = {}
    levels: Mapping[str, MyLevel] = {}


def write_save(save: Save, *, spaced: bool = False) -> str:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "settings": save.settings,
        "records": {key: _fields(record) for key, record in save.records.items()},
        "levels": {key: _fields(level._replace(id="")) for key, level in save.levels.items()},
    }
    return json.dumps(data, separators=None if spaced else (",", ":"))


def _fields(entry: Record | MyLevel) -> dict[str, object]:
    """Those that are not empty."""
    return {name: value for name, value in zip(entry._fields, entry, strict=True) if value}


def _refuse(fault: str) -> None:
    raise BadInput(f"This save is damaged: {fault}.")


def read_save(text: str, on_fault: Callable[[str], None] = _refuse) -> Save:
    """Text before and after the JSON, such as a title line, is passed over.

    A value that no Loopcade writes goes to `on_fault`, and is left out if that returns.
    """
    try:
        data, _ = json.JSONDecoder(parse_float=_number).raw_decode(text, text.index("{"))
        if data["format"] == FORMAT and data["version"] > VERSION:
            raise BadInput("This save was made by a newer Loopcade. Update to open it.")
        if data["format"] != FORMAT or data["version"] not in range(1, VERSION + 1):
            raise ValueError(data["format"])
        settings = _checked(data["settings"], "settings", lambda _, v: _is_small(v), on_fault)
        records = _entries(data["records"], _RECORD_CHECKS, on_fault)
        levels = _entries(data.get("levels", {}), _LEVEL_CHECKS, on_fault)
        for fields in records.values():
            fields["rank"] = tuple(fields.get("rank", ()))
        return Save(
            settings,
            {key: Record(**fields) for key, fields in records.items()},
            {key: MyLevel(key, **fields) for key, fields in levels.items()},
        )
    except BadInput:
        raise
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"This save is damaged or cut short at {place}.") from None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise BadInput("This save is damaged or cut short.") from None


def _number(text: str) -> float:
    """Some JSON tools write 5 as 5.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _entries(
    table: dict[str, Any],
    checks: Mapping[str, Callable[[Any], bool]],
    on_fault: Callable[[str], None],
) -> dict[str, dict[str, Any]]:
    def is_valid(name: str, value: object) -> bool:
        return name in checks and checks[name](value)

    named = _checked(table, "the save", lambda key, _: _is_name(key), on_fault)
    return {key: _checked(fields, key, is_valid, on_fault) for key, fields in named.items()}


def _checked(
    fields: dict[str, Any],
    owner: str,
    is_valid: Callable[[str, Any], bool],
    on_fault: Callable[[str], None],
) -> dict[str, Any]:
    for name in [name for name, value in fields.items() if not is_valid(name, value)]:
        on_fault(f"{name[:40]!a} in {owner[:40]} has an impossible value")
        del fields[name]
    return fields


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= MAX_SCORE


def _are_numbers(values: Any) -> bool:
    return all(type(value) is int and abs(value) <= MAX_SCORE for value in values)


def _is_date(value: Any) -> bool:
    return _is_count(value) and value <= LAST_DATE


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_NAME_CHARACTERS and value.isprintable()


def _is_small(setting: object) -> bool:
    """What a setting means is for settings.py to judge. This one can at least be written back."""
    text = json.dumps(setting)
    return len(text) <= MAX_SETTING_CHARACTERS and text.count("[") + text.count("{") < 100


_RECORD_CHECKS: Mapping[str, Callable[[Any], bool]] = {
    "score": _is_count,
    "ticks": _is_count,
    "rank": lambda rank: isinstance(rank, list) and _are_numbers(rank),
    "replay": _is_text,
    "date": _is_date,
    "title": _is_name,
    "bests": lambda bests: isinstance(bests, dict) and _are_numbers(bests.values()),
}
_LEVEL_CHECKS: Mapping[str, Callable[[Any], bool]] = {
    "packed": _is_text,
    "title": _is_name,
    "date": _is_date,
    "proof": _is_text,
    "picture": _is_text,
}
