"""Make importing from the core library's zip quicker.

zipimport opens the file again for every read, and unmarshals each module twice: first only to learn
its file name. The core's members are not compressed, so they can be sliced from memory instead.
"""

import zipimport

ZIP = "/lib/python313.zip"
HEADER_BYTES = 30  # Of a member, before its name. Ours have no extra fields.

_internals = vars(zipimport)
_slow = {name: _internals[name] for name in ("_get_data", "_get_module_code")}
_latest: dict[tuple[object, str], object] = {}

with open(ZIP, "rb") as _file:  # noqa: PTH123 (pathlib is one of the modules to be imported)
    _zip = _file.read()


def _get_data(archive: str, entry: tuple[str, int, int, int, int]) -> object:
    if archive != ZIP:
        return _slow["_get_data"](archive, entry)
    path, _, size, _, offset = entry[:5]
    start = offset + HEADER_BYTES + len(path.removeprefix(f"{ZIP}/"))
    return _zip[start : start + size]


def _get_module_code(importer: object, name: str) -> object:
    if (importer, name) not in _latest:
        _latest.clear()
        _latest[importer, name] = _slow["_get_module_code"](importer, name)
    return _latest[importer, name]


def stop() -> None:
    """The file has been replaced."""
    global _zip
    _zip = b""
    _internals.update(_slow)


_internals.update(_get_data=_get_data, _get_module_code=_get_module_code)
