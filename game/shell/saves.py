"""Keeps settings, records and the player's levels in storage, without losing what is there.

Each change first takes in what other tabs or windows stored, by a three-way merge: this tab's copy,
the stored one, and the last that they had in common. That tells deletions from additions.
A save that cannot be read (damaged, or from a newer version) is left alone, and the next name used.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

from game.engine import documents
from game.engine.errors import BadInput
from game.host.storage import Storage
from game.shell.level_titles import free_title
from game.shell.records import Record, as_name, merge, pruned, read_key
from game.shell.save_format import MyLevel, Save, read_save, write_save
from game.shell.save_merge import new_level_id, three_way_merge, union, without

# Records cannot fill the rest of what a file may hold in a lifetime, so every export imports.
MAX_SAVE_CHARACTERS = documents.MAX_FILE_CHARACTERS * 3 // 4
CANNOT_SAVE = "cannot save"  # the subject of a warning
RISK_SHOWN = "risk-told"  # kept beside the save, since it is about this browser


class Saves:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._warned: set[str] = set()
        self._save = Save()
        self._stored = Save()  # as this tab last read or wrote it
        self._texts: dict[str, str | None] | None = None  # what storage held then, by name
        self._name = "save"
        self._absorbed: list[str] = []  # other readable saves, to remove once they are in ours
        self.update()

    @property
    def settings(self) -> Mapping[str, Any]:
        return self._save.settings

    @property
    def records(self) -> Mapping[str, Record]:
        return self._save.records

    @property
    def levels(self) -> Mapping[str, MyLevel]:
        return self._save.levels

    def update(self, settings: Mapping[str, Any] = {}, records: Mapping[str, Record] = {}) -> None:
        """Take in these changes and whatever is in storage, and store the result if it is new."""
        if records:
            self._warned.discard(CANNOT_SAVE)  # each new record at risk is worth a reminder
        self._pull()
        if records:
            self._save = self._save._replace(records=pruned(merge(self.records, records)))
        self._push(settings={**self.settings, **settings})

    def retry(self) -> None:
        """Store what storage refused before: it may have room by now."""
        if self._save != self._stored:
            self.update()

    def delete_records(self, keys: Iterable[str]) -> None:
        self._pull()
        self._push(records=without(self.records, keys))

    def delete_replays(self, keys: Iterable[str]) -> None:
        """Their scores and times stay."""
        self._pull()
        bare = {key: self.records[key].without_replay() for key in keys if key in self.records}
        self._push(records={**self.records, **bare})

    def keep_level(
        self, previous: MyLevel | None, packed: str, title: str, proof: str = "", picture: str = ""
    ) -> MyLevel:
        """Store a new level, or the next version of the one that this last returned.

        If another tab has changed that one meanwhile, both are kept. A title that another level has
        gets a number. Raises BadInput if no save could hold it.
        """
        if previous is None:
            self._warned.discard(CANNOT_SAVE)
        self._pull()
        same = previous and self.levels.get(previous.id, previous) == previous
        level_id = previous.id if previous and same else new_level_id()
        title = free_title(as_name(title), without(self.levels, [level_id]))
        level = MyLevel(level_id, packed, title, int(time.time()), proof, picture)
        levels = {**self.levels, level_id: level}
        _check_size(self._save._replace(levels=levels))
        self._push(levels=levels)
        return level

    def holds(self, level: MyLevel) -> bool:
        """Whether storage has this tab's version of that level."""
        mine = self.levels.get(level.id)
        return mine is not None and self._stored.levels.get(level.id) == mine

    def delete_level(self, level_id: str) -> None:
        self._pull()
        self._push(levels=without(self.levels, [level_id]))

    def export(self) -> str:
        return write_save(self._save, spaced=True)

    def import_text(self, text: str) -> None:
        """Take the file's settings, the better of each record, and the levels that are not here."""
        documents.expect("save", text)
        theirs = read_save(text)
        self._pull()
        both = union(self._save, theirs)._replace(settings=theirs.settings)
        _check_size(both)
        self._warned.discard(CANNOT_SAVE)
        self._push(**both._asdict())

    def take_risk_warning(self) -> str:
        """Why this browser may lose the save: once, and only when there is something to lose."""
        risk = self._storage.risk() if self.records or self.levels else ""
        with suppress(OSError):  # without any storage, the player has been told already
            if risk and not self._storage.read(RISK_SHOWN):
                self._storage.write(RISK_SHOWN, "true")
                return risk
        return ""

    def _pull(self) -> None:
        """Merge in what has been stored since this tab last looked."""
        try:
            texts = _read_texts(self._storage)
        except OSError as error:
            self._texts = None
            self._cannot_save(error)
            return
        if texts == self._texts:
            return
        self._texts = texts
        readable, salvaged = self._parse(texts)
        free_name = next(name for name, text in texts.items() if text is None)
        self._name, *self._absorbed = readable or [free_name]
        if readable:
            theirs = readable[self._name]
            self._save, self._stored = three_way_merge(self._stored, self._save, theirs), theirs
        else:
            self._stored = Save()  # storage was cleared or damaged, which deletes nothing here
        for other in [readable[name] for name in self._absorbed] if readable else salvaged:
            self._save = union(self._save, other)

    def _parse(self, texts: Mapping[str, str | None]) -> tuple[dict[str, Save], list[Save]]:
        """The saves that are whole, by name, and what is sound in those that are not."""
        readable, salvaged = {}, []
        for name, text in texts.items():
            try:
                if text is not None:
                    readable[name] = read_save(text)
            except BadInput as error:
                self._warn_once(name, f"{error} It is kept, and a new save is used beside it.")
                with suppress(BadInput):
                    salvaged.append(read_save(text or "", on_fault=lambda _: None))
        return readable, salvaged

    def _push(self, **changes: Any) -> None:
        self._save = self._save._replace(**changes)
        if self._texts is None or (self._save == self._stored and not self._absorbed):
            return
        try:
            self._write(self._save)
            self._warned.discard(CANNOT_SAVE)  # so that the next failure warns again
            while self._absorbed:
                self._storage.remove(self._absorbed.pop())
        except OSError as error:
            self._cannot_save(error, ", or delete some replays")
            for smaller in _smaller_saves(self._save, self._stored):
                with suppress(OSError):
                    self._write(smaller)
                    break

    def _write(self, save: Save) -> None:
        text = write_save(save)
        self._storage.write(self._name, text)
        self._stored = save
        self._texts = {**(self._texts or {}), self._name: text}

    def _cannot_save(self, error: OSError, or_else: str = "") -> None:
        advice = f"Export your save from Settings{or_else}."
        self._warn_once(CANNOT_SAVE, f"Cannot save: {error.strerror or error}. {advice}")

    def _warn_once(self, subject: str, message: str) -> None:
        if subject not in self._warned:
            self._warned.add(subject)
            self._warn(message)


def _read_texts(storage: Storage) -> dict[str, str | None]:
    """Under "save", "save-2" and so on, until two names in a row are free."""
    texts: dict[str, str | None] = {}
    for number in count(1):
        name = f"save-{number}" if number > 1 else "save"
        texts[name] = storage.read(name)
        if list(texts.values())[-2:] == [None, None]:
            break
    return texts


def _check_size(save: Save) -> None:
    replays = sum(len(record.replay) for record in save.records.values())
    levels = sum(len(v.packed) + len(v.proof) + len(v.picture) for v in save.levels.values())
    if replays + levels > MAX_SAVE_CHARACTERS:
        limit = f"{MAX_SAVE_CHARACTERS:,} characters"
        raise BadInput(f"The save would be over {limit}. Delete some replays or levels first.")


def _smaller_saves(save: Save, stored: Save) -> Iterator[Save]:
    """For a storage that is full. Each has every score, and less of what else is new."""
    bare = {
        key: record._replace(rank=(), replay="").merged(stored.records.get(key, Record()))
        for key, record in save.records.items()
        if record.replay
    }
    prunable = {key: record for key, record in bare.items() if read_key(key).variant}
    yield save._replace(records={**save.records, **prunable})
    old_levels = {key: level for key, level in stored.levels.items() if key in save.levels}
    for levels in (save.levels, old_levels):
        yield Save(save.settings, {**save.records, **bare}, levels)
