"""Says at build time, with the file and line, what cannot work in the page.

What is sure to fail stops the build. What fails only if play reaches it is a warning.
"""

import re
import sys
from collections.abc import Iterator, Mapping, Set
from pathlib import PurePosixPath
from typing import NamedTuple

from ...locations import SETTINGS
from ...runtime import BuildError
from ..read.credentials import CREDENTIAL
from .outline import Import, Place
from .packages import COMPILED, Packages
from .program import Program

NOT_IN_PAGE = {
    r"threading\.(Thread|Timer)|_thread\.start_new_thread|concurrent\.futures\.ThreadPool\w+"
    r"|asyncio\.to_thread": "A page has no threads. Use asyncio.create_task.",
    r"multiprocessing\.(Process|Pool)|concurrent\.futures\.ProcessPool\w+"
    r"|subprocess\.(run|call|Popen|check_\w+)": "A page cannot start other programs.",
    r"socket\.(socket|create_\w+)|asyncio\.(open_connection|start_server)|http\.client\.HTTP\w+"
    r"|urllib\.request\.url(open|retrieve)": "A page has no sockets. Use platform.window.fetch.",
}
WAITS = {r"pygame\.event\.wait": "No event can arrive while it waits. Use pygame.event.get."}
DECLARE = 'name it in main.py\'s `# /// script` block: dependencies = ["{}"]'
DEFER = "Start the file with `from __future__ import annotations`."
FRAME_CALL = re.compile(r"(^|\.)(display\.(flip|update)|event\.(get|poll|pump))$")
NEVER_AWAITS = (
    "this frame loop never awaits, so the page cannot draw or read input while it runs. "
    "Put it in an `async def`, with `await asyncio.sleep(0)` at the end of each frame."
)


class Finding(NamedTuple):
    file: str
    line: int
    text: str
    certain: bool = False

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.text}"


def check_syntax(program: Program, every_file: bool) -> None:
    for name in program.outlines if every_file else program.always_imported:
        outline = program.outlines[name]
        if outline.error and not outline.maybe_newer:
            raise BuildError(f"{name} is not valid Python 3.13, as the page runs:\n{outline.error}")


def check(
    program: Program,
    library: Set[str],
    packages: Packages,
    left_out: Mapping[str, str],
) -> tuple[dict[str, bytes], list[str]]:
    """`library` is the modules that the page has. Returns the files that had to be changed, and
    the warnings."""
    own = [name for name in program.reached if name not in packages.files]
    findings = [
        Finding(program.entry, line, f"{name} is compiled code, so it is not in the page.")
        for name, line in packages.compiled.items()
    ]
    changed, warnings = {}, []
    for name in program.reached:
        outline = program.outlines[name]
        if outline.error and name in own:
            newer = "The page's Python is newer, and may accept it." * outline.maybe_newer
            warnings.append(f"Warning: {name} could not be checked. {newer}\n{outline.error}")
        missing = [each for each in outline.imports if _is_missing(program, name, each, library)]
        unused = [each for each in missing if not _is_used(program, name, each)]
        if unused and name in own:
            changed[name] = _without(program.files[name], unused, outline.imports)
        for wanted in missing:
            certain = name in program.always_imported and program.is_unconditional(name, wanted)
            if name in own and wanted in unused:
                text = (
                    f"{wanted.module} is not in the page. It is not used, so its import is skipped."
                )
                findings.append(Finding(name, wanted.place.line, text))
            elif certain or name in own:
                text = _why_missing(wanted.module, packages, left_out)
                findings.append(Finding(name, wanted.place.line, text, certain))
    findings += _impossible_calls(program, own)
    findings += _loops_that_never_await(program, own)
    findings += _misnamed_files(program, own)
    findings += _left_out_files(program, own, left_out)
    findings += _forward_references(program, own)
    if errors := sorted(each for each in set(findings) if each.certain):
        raise BuildError("\n".join(["This cannot work in a browser:", *map(str, errors)]))
    return changed, warnings + [f"Warning: {finding}" for finding in sorted(set(findings))]


def _is_missing(program: Program, name: str, wanted: Import, library: Set[str]) -> bool:
    parts = wanted.module.split(".")
    # Below the top, only pygame lacks parts. Other packages make some of theirs as they run.
    known = ".".join(parts[: 2 if parts[0] == "pygame" else 1]) in library
    return not (known or wanted.place.guarded or program.find(name, wanted) is not None)


def _is_used(program: Program, name: str, wanted: Import) -> bool:
    """A file of the project may be imported only to run it, and so may one that was left out."""
    top = wanted.module.split(".")[0]
    if wanted.binds == "*" or not top or top in program.folders:
        return True
    outline = program.outlines[name]
    importers = [program.outlines[each] for each in program.importers.get(name, ())]
    taken = {each.member for importer in importers for each in importer.imports}
    users = (outline, *importers)
    return wanted.binds in taken | set(outline.texts) or any(wanted.binds in u.words for u in users)


def _without(source: bytes, unused: list[Import], imports: list[Import]) -> bytes:
    """Rewrites each statement with those imports gone, and every line where it was."""
    lines = source.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)
    for span in sorted({each.span for each in unused}, reverse=True):
        first, start, last, end = span
        kept = [each.statement for each in imports if each.span == span and each not in unused]
        statement = ("; ".join(kept) or "pass").encode()
        lines[first - 1 : last] = [
            lines[first - 1][:start] + statement + lines[last - 1][end:].rstrip() + b"\n",
            *[b"\n"] * (last - first),
        ]
    return b"".join(lines)


def _why_missing(module: str, packages: Packages, left_out: Mapping[str, str]) -> str:
    top, path = module.split(".")[0], module.replace(".", "/")
    for name, reason in left_out.items():
        if f"{path}.py" == name or f"{path}/".startswith(name):
            return f"{module} will not be found, because {name} is left out ({reason})."
    if top in COMPILED.values() or top.lower().replace("_", "-") in packages.compiled:
        return f"{top} is compiled code, and the page can add only pure Python packages."
    if top in sys.stdlib_module_names or top == "pygame":
        return f"{module} is not part of Python or pygame in a browser."
    return f"{module} will not be found. If it is a package, {DECLARE.format(top or module)}"


def _impossible_calls(program: Program, own: list[str]) -> Iterator[Finding]:
    outlines = [program.outlines[name] for name in own]
    # A game that asks where it runs may well avoid these, in a way that cannot be seen from here.
    asks = any({"emscripten", "Emscripten", "wasi"} & each.texts.keys() for each in outlines)
    for name, outline in zip(own, outlines, strict=True):
        full_names = {each.binds: each.full_name for each in outline.imports}
        for written, place in outline.calls:
            first, dot, rest = written.partition(".")
            if first not in full_names or place.guarded or not _may_run(program, name, place):
                continue
            call = f"{full_names[first]}{dot}{rest}"
            for pattern, advice in (NOT_IN_PAGE | WAITS).items():
                if re.fullmatch(pattern, call):
                    doubt = place.conditional or asks or pattern in WAITS
                    certain = not doubt and _surely_runs(program, name, place)
                    yield Finding(name, place.line, f"{call} cannot work. {advice}", certain)


def _loops_that_never_await(program: Program, own: list[str]) -> Iterator[Finding]:
    functions = [block for name in own for block in program.outlines[name].functions]
    # The functions that draw or read events, themselves or through one more call.
    framing: set[str] = set()
    for _ in range(2):
        framing = {f.place.function for f in functions if _makes_frames(f.calls, framing)}
    loops = [(name, loop) for name in own for loop in program.outlines[name].loops]
    outlines = [program.outlines[name] for name in program.reached]
    none_awaits = not any(o.error or any(loop.awaits for loop in o.loops) for o in outlines)
    for name, loop in loops:
        # `update` and `draw` are the names of many methods, so those count only as a last resort.
        frames = _makes_frames(loop.calls, framing if none_awaits else set())
        blocks = frames and not (loop.awaits or loop.place.guarded)
        if blocks and _may_run(program, name, loop.place):
            yield Finding(name, loop.place.line, NEVER_AWAITS, none_awaits)


def _makes_frames(calls: set[str], framing: set[str]) -> bool:
    return any(FRAME_CALL.search(call) or call.rpartition(".")[2] in framing for call in calls)


def _may_run(program: Program, name: str, place: Place) -> bool:
    if place.function == "__main__":
        return name == program.entry
    return not place.function or place.function.startswith("__") or place.function in program.words


def _surely_runs(program: Program, name: str, place: Place) -> bool:
    """It is at the top of a file, or in a function that is called with no condition."""
    calls = (call for each in program.reached for call in program.outlines[each].calls)
    called = any(
        written.rpartition(".")[2] == place.function and not (at.guarded or at.conditional)
        for written, at in calls
    )
    return name in program.always_imported and (place.function in ("", "__main__") or called)


def _misnamed_files(program: Program, own: list[str]) -> Iterator[Finding]:
    """Windows and macOS find `Art\\Hero.png` for `art/hero.png`. The page does not."""
    loosely = {name.lower(): name for name in program.files if "." in name}
    for name in own:
        for text, place in program.outlines[name].texts.items():
            path = text.removeprefix("./")
            meant = loosely.get(path.replace("\\", "/").lower())
            if meant and path not in program.files:
                yield Finding(name, place.line, f'"{text}" will not be found: write "{meant}".')


def _left_out_files(
    program: Program, own: list[str], left_out: Mapping[str, str]
) -> Iterator[Finding]:
    """A game may write a file that it names, but not one that it has pygame load."""
    for name in own:
        outline = program.outlines[name]
        paths = {(text, place.line): False for text, place in outline.texts.items()}
        for text, place in outline.loads:
            paths[text, place.line] = not (place.guarded or place.conditional)
        for (text, line), is_loaded in paths.items():
            path = PurePosixPath(text.replace("\\", "/"))
            folders = [f"{folder}/" for folder in path.parents] if is_loaded else []
            gone = next((each for each in (str(path), *folders) if each in left_out), None)
            if gone and left_out[gone] != CREDENTIAL and str(path) not in program.files:
                cause = f"{gone} is left out ({left_out[gone]})."
                advice = f' To publish it, put "!{gone}" in `leave-out`, in {SETTINGS}.'
                can_return = not any(part.startswith(".") for part in path.parts)
                yield Finding(name, line, cause + advice * can_return, is_loaded)


def _forward_references(program: Program, own: list[str]) -> Iterator[Finding]:
    for name in own:
        outline = program.outlines[name]
        may_be_imported = any(wanted.member == "*" for wanted in outline.imports)
        for word, line in outline.forward_references:
            text = f"{word} is not defined yet, and the page's Python 3.13 needs it to be. {DEFER}"
            yield Finding(name, line, text, name in program.needed and not may_be_imported)
