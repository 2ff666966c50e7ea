"""Any state as plain JSON data, for `window.loopcade.state()` and `--headless`."""

from collections import deque
from dataclasses import fields, is_dataclass
from enum import Enum


def plain(value: object) -> object:
    """Dataclasses and named tuples become dictionaries, without their `repr=False` fields."""
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, float) and value - value != 0:  # JSON has no infinity and no NaN
        return repr(value)
    if value is None or isinstance(value, int | float | str):
        return value
    if is_dataclass(value):
        return {f.name: plain(getattr(value, f.name)) for f in fields(value) if f.repr}
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value), key=repr)
    if isinstance(value, list | tuple | deque):
        return [plain(item) for item in value]
    return repr(value)
