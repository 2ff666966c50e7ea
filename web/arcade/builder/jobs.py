"""What the Lab asks of the build. ../lab/builder/jobs.d.ts declares each job and its result."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ...build.analyse.entry import UnknownEntry
from ...build.analyse.selection import Selection, select_files
from ...build.read.listing import list_files
from ...build.read.project import PYTHON, Project, Settings, read_project
from ...credential_rules import CREDENTIAL, find_secret
from ...locations import SETTINGS
from ...runtime import BuildError
from ...unzip import BadArchive, Item, by_path, items_in_zip, unwrapped
from .dropped import laid_out
from .settings import kept_settings

Job = Mapping[str, Any]
Result = dict[str, Any]
LARGEST_NAMED = 3
# Some files, such as tests, are read before they are left out, so more is read than is kept.
READ_PER_KEPT_BYTE = 2


def answer(text: str, save: Callable[[int, str], object], scratch: str) -> str:
    """`save(index, path)` writes one of the job's files. The result's `files` are in the folder
    `out` of `scratch`, each under its index."""
    job, work = json.loads(text), Path(scratch).resolve()

    def save_file(index: int, to: Path) -> None:
        save(index, str(to))

    try:
        listed = enumerate(job["files"])
        items = [Item(path, size, partial(save_file, index)) for index, (path, size) in listed]
        result = {"open": _open, "add": _add, "draw": _draw}[job["type"]](job, items, work)
    except (BuildError, BadArchive) as error:
        return json.dumps({"error": str(error).replace(f"{work / 'game'}/", "")})
    (work / "out").mkdir()
    files = result.get("files", {})
    for index, data in enumerate(files.values()):
        (work / "out" / str(index)).write_bytes(data)
    return json.dumps(result | {"files": [*files]})


def _open(job: Job, items: list[Item], work: Path) -> Result:
    if job["zip"]:
        items[0].save(work / "zip")
        items = items_in_zip(work / "zip", job["zip"])
    files, folder = unwrapped(by_path(items)), work / "game"
    folder.mkdir()
    with laid_out(files, folder, READ_PER_KEPT_BYTE * job["mostBytes"]) as unread:
        project = read_project(folder, job.get("main", ""))
        listing = list_files(project)
        sure = listing.files.keys() - listing.doubtful.keys()
        _check_size(job, files, sure)
        code = sorted(name for name in listing.files if name.endswith(PYTHON))
        if not code:
            raise BuildError(f"{job['zip'] or 'That'} has no .py file to start a game.")
        try:
            selection = select_files(project if code[1:] else read_project(folder, code[0]))
        except UnknownEntry as unknown:
            return {"choices": unknown.candidates or code}
        settings, notes = kept_settings(project, selection.files)
        kept = listing.files.keys() & selection.files.keys()
        _check_size(job, files, listing.files if unread & (sure | kept) else kept)
    return {
        "title": project.settings.title,
        "main": selection.entry,
        "files": selection.files | ({SETTINGS: settings} if settings else {}),
        "notes": [*selection.notes(), *notes],
    }


def _add(job: Job, items: list[Item], work: Path) -> Result:
    """No code says which of these are used. They were chosen, so all that is not private stays."""
    files, folder = by_path(items), work / "game"
    folder.mkdir()
    with laid_out(files, folder, READ_PER_KEPT_BYTE * job["mostBytes"]) as unread:
        listing = list_files(Project(folder, Settings(), ""))
        names = [name for name in listing.files if listing.doubtful.get(name) != CREDENTIAL]
        _check_size(job, files, names)
        read = {name: (folder / name).read_bytes() for name in names}
        _check_size(job, files, files if unread & read.keys() else ())
    kept = {name: data for name, data in read.items() if not find_secret(name, data)}
    left_out = listing.left_out | dict.fromkeys(listing.files.keys() - kept.keys(), CREDENTIAL)
    return {"files": kept, "notes": [*Selection("", kept, [], left_out).notes()]}


def _draw(job: Job, items: list[Item], work: Path) -> Result:
    # Imported here, since only this job needs pygame.
    from ...build.analyse.identity import Identity, pictures_of, slug
    from ...build.assemble.icons import identity_files

    files, folder = by_path(items), work / "game"
    folder.mkdir()
    with laid_out(files, folder, job["mostBytes"]):
        project = read_project(folder)
        icons, preview = pictures_of(project, files)
        drawn, _ = identity_files(Identity(job["title"], "", "", icons, preview))
    return {
        "files": {name: data for name, data in drawn.items() if name.endswith(".png")},
        "description": project.settings.description,
        "id": project.settings.id and slug(project.settings.id),
    }


def _check_size(job: Job, files: Mapping[str, Item], names: Iterable[str]) -> None:
    sizes = {name: files[name].size for name in names}
    if len(sizes) > job["mostFiles"]:
        raise BuildError(f"That is {len(sizes):,} files, and a project holds {job['mostFiles']:,}.")
    if (total := sum(sizes.values())) > job["mostBytes"]:
        largest = sorted(sizes, key=lambda name: -sizes[name])[:LARGEST_NAMED]
        named = ", ".join(f"{name} ({sizes[name] / 1e6:.1f} MB)" for name in largest)
        limit = f"{job['mostBytes'] / 1e6:.0f} MB"
        rounded_up = -(-total // 100_000) / 10
        raise BuildError(f"That is {rounded_up} MB, and a project holds {limit}. Largest: {named}.")
