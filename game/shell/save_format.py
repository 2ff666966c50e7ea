"""A save as JSON text: the same in storage and in an exported file. See docs/formats.md."""

import json
from typing import Any, NamedTuple

from game.engine.errors import BadInput
from game.shell.records import Record, Records

FORMAT = "loopcade-save"
VERSION = 1


class Save(NamedTuple):
    settings: dict[str, Any]
    records: Records


def write_save(save: Save) -> str:
    records = {key: record._asdict() for key, record in save.records.items()}
    data = {"format": FORMAT, "version": VERSION, "settings": save.settings, "records": records}
    return json.dumps(data, sort_keys=True)


def read_save(text: str) -> Save:
    """Text before and after the JSON, such as a title line, is passed over."""
    try:
        data, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
        if data["format"] == FORMAT and data["version"] > VERSION:
            raise BadInput("This save was made by a newer Loopcade. Update to open it.")
        if (data["format"], data["version"]) != (FORMAT, VERSION):
            raise ValueError(data["format"])
        records = {key: _read_record(fields) for key, fields in data["records"].items()}
        return Save({**data["settings"]}, records)
    except BadInput:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise BadInput("This save is damaged or cut short.") from None


def _read_record(fields: dict[str, Any]) -> Record:
    record = Record(fields["score"], fields["ticks"], tuple(fields["rank"]), fields["replay"])
    numbers = (record.score, record.ticks, *record.rank)
    if not all(type(n) is int for n in numbers) or not isinstance(record.replay, str):
        raise TypeError(record)
    return record
