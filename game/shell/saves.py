"""Keeps settings and records in storage without ever losing what is already there.

Every write first reads and merges, so two tabs or windows keep each other's records. A save that
cannot be read (damaged, or from a newer version) is left as it is, and the next name is used.
"""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from game.engine.errors import BadInput
from game.host.storage import Storage
from game.shell.records import Records, merge
from game.shell.save_format import Save, read_save, write_save


class Saves:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self.settings: dict[str, Any] = {}
        self.records: Records = {}
        self._storage = storage
        self._warn = warn
        self._warned: set[str] = set()
        self._unwritten: dict[str, Any] = {}  # settings changed here and not yet stored
        self.update()

    def export(self) -> str:
        return write_save(Save(self.settings, self.records))

    def update(
        self, settings: Mapping[str, Any] | None = None, records: Records | None = None
    ) -> None:
        """Take in these changes and whatever is in storage, and store the result if it is new."""
        self._unwritten |= settings or {}
        self.settings |= self._unwritten
        self.records = merge(self.records, records or {})
        try:
            name, stored = self._read_all()
            self.settings |= stored.settings | self._unwritten
            if (self.settings, self.records) != stored:
                self._storage.write(name, self.export())
            self._unwritten = {}
        except OSError as error:
            message = f"Cannot save: {error.strerror or error}. Export your save from Settings."
            if records:
                self._warned.discard(message)  # each new record at risk is worth a reminder
            self._warn_once(message)

    def _read_all(self) -> tuple[str, Save]:
        """Merge in every readable save. Return the first of them, or a free name."""
        readable: dict[str, Save] = {}
        for number in count(1):
            name = f"save-{number}" if number > 1 else "save"
            text = self._storage.read(name)
            if text is None and (readable or self._storage.read(f"save-{number + 1}") is None):
                break
            try:
                readable[name] = read_save(text) if text is not None else Save({}, {})
            except BadInput as error:
                self._warn_once(f"{error} It is kept, and a new save is used beside it.")
                continue
            self.records = merge(self.records, readable[name].records)
            self.settings = readable[name].settings | self.settings
        return next(iter(readable.items()), (name, Save({}, {})))

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)
