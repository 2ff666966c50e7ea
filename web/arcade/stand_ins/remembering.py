"""In the page this takes the place of web/build/prebuilt.py, whose cache is on a disk."""

from collections.abc import Callable, Mapping

_latest: dict[tuple[str, str], tuple[str, bytes]] = {}  # Each file's key and result.


def remembered(
    name: str, keys: Mapping[str, str], make: Callable[[list[str]], Mapping[str, bytes]]
) -> dict[str, bytes]:
    new = [file for file, key in keys.items() if key not in _latest.get((name, file), ())]
    _latest.update({(name, file): (keys[file], data) for file, data in make(new).items()})
    return {file: _latest[name, file][1] for file in keys}
