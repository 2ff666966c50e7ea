"""What is printed on the player's keys. Keys count by place: on AZERTY, KeyZ is marked W."""

import json
from collections.abc import Mapping
from contextlib import suppress

from game.engine.bindings import key_name
from game.host.storage import Storage

NAME = "layout"  # in storage. It describes this keyboard, so it is no part of the save.


class KeyLabels(dict[str, str]):
    """Learnt as keys are pressed, and remembered. It holds those that differ from a US keyboard."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        with suppress(OSError, ValueError, AttributeError):  # then they are learnt again
            stored = json.loads(storage.read(NAME) or "{}")
            self.update({code: label for code, label in stored.items() if _is_label(label)})

    def learn(self, code: str, typed: str) -> None:
        label = typed.upper() if len(typed.upper()) == 1 else typed  # the capital of ß is SS
        usual = key_name(code)
        if not _is_label(label) or code.startswith("Numpad") or label == self.get(code, usual):
            return
        self[code] = label
        if label == usual:
            del self[code]
        with suppress(OSError):  # the save's own warning covers this
            self._storage.write(NAME, json.dumps(self))

    def learn_layout(self, layout: Mapping[str, str]) -> None:
        """Take the browser's guess at the layout, for the keys that have not been typed yet."""
        for code, typed in layout.items():
            if code not in self:
                self.learn(code, typed)


def _is_label(text: object) -> bool:
    return isinstance(text, str) and len(text) == 1 and text.isprintable() and text != " "
