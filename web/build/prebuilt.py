"""Results that need the toolchain. The wheel carries them, and a checkout makes and caches them."""

import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from ..locations import ROOT
from ..runtime import Runtime, ensure_runtime
from ..runtime.cache import cache_folder, cached, step_folder
from .files import write_file, zip_of
from .reuse import is_rebuild, recall, reused

PREBUILT = ROOT / "web/carried"  # Only in the wheel that `./build.sh wheel` makes.
CARRIED_RUNTIME = PREBUILT / "runtime"
MAX_REMEMBERED = 1500

steps_used: set[Path] = set()  # So that wheel.py can carry just what a build needs.


@reused
def finished_runtime() -> Runtime:
    return Runtime(CARRIED_RUNTIME) if CARRIED_RUNTIME.is_dir() else ensure_runtime()


def step(name: str, inputs: object, build: Callable[[Path], object]) -> Path:
    """The folder that `build` fills, which is run only for inputs that are new."""
    folder = step_folder(name, inputs)
    if (PREBUILT / folder.name).is_dir():
        return PREBUILT / folder.name
    steps_used.add(folder)
    return cached(folder, build)


def remembered(
    name: str,
    keys: Mapping[str, str],
    make: Callable[[list[str]], Mapping[str, bytes]],
    most: int = MAX_REMEMBERED,
) -> dict[str, bytes]:
    """Like `step`, for many small results: one for each file. `make` gets the files whose keys are
    new, and may leave some out."""
    # Between one save and the next they stay in memory, which is quicker than the cache's zip.
    slots = {file: recall((name, key), list[bytes]) for file, key in keys.items()}
    if new := {file: keys[file] for file, slot in slots.items() if not slot}:
        made = make([*new]) if is_rebuild() else _from_cache(name, new, make, most)
        for file, data in made.items():
            slots[file].append(data)
    return {file: slot[0] for file, slot in slots.items() if slot}


def _from_cache(
    name: str, keys: Mapping[str, str], make: Callable[[list[str]], Mapping[str, bytes]], most: int
) -> dict[str, bytes]:
    memory = cache_folder() / f"{name}.zip"
    known = _recall(memory, set(keys.values())) | _recall(PREBUILT / memory.name)
    if missing := [file for file, key in keys.items() if key not in known]:
        fresh = {keys[file]: data for file, data in make(missing).items()}
        known |= fresh
        if fresh:
            earlier = _recall(memory)
            kept = earlier if len(earlier) < most else {}
            write_file(memory, zip_of(kept | known))
    return {file: known[key] for file, key in keys.items() if key in known}


def _recall(memory: Path, keys: set[str] | None = None) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(memory) as archive:
            return {key: archive.read(key) for key in archive.namelist() if not keys or key in keys}
    except (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile):
        return {}  # Missing or damaged: everything is made again.
