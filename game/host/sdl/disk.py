"""Storage in the user's data folder."""

import os
from pathlib import Path

import pygame

from game.host.storage import Storage


class DiskStorage(Storage):
    def _path(self, name: str) -> Path:
        try:
            folder = os.environ.get("LOOPCADE_DATA") or pygame.system.get_pref_path("", "Loopcade")
        except pygame.error as error:
            raise OSError(str(error)) from error
        return Path(folder, f"{name}.json")

    def read(self, name: str) -> str | None:
        try:
            return self._path(name).read_text(encoding="utf-8-sig", errors="replace")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        """Written beside the old file, then swapped in: a crash leaves one or the other, whole."""
        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
