"""Says at build time, with the file and line, what cannot work in the page.

What is sure to fail stops the build. What fails only if play reaches it is a warning.
"""

import re
from collections.abc import Iterator, Mapping, Set
from pathlib import Path

from ...runtime import BuildError
from .findings import Finding
from .missing_files import files_outside, left_out_files
from .missing_imports import MissingImports
from .outline import Place
from .packages.choice import Packages
from .program import Program

NOT_IN_PAGE = {
    r"multiprocessing\.(Process|Pool)|concurrent\.futures\.ProcessPool\w+"
    r"|subprocess\.(run|call|Popen|check_\w+)": "A page cannot start other programs.",
    r"socket\.(socket|create_\w+)|asyncio\.(open_connection|start_server)|http\.client\.HTTP\w+"
    r"|(requests|httpx)\.(get|post|put|request|Session|\w*Client)|websockets?\.\w*connect\w*"
    r"|urllib\.request\.url(open|retrieve)": "A page has no sockets. Use platform.window.fetch.",
}
DEFER = "Start the file with `from __future__ import annotations`."


def check_syntax(program: Program, every_file: bool) -> None:
    for name in program.outlines if every_file else program.always_imported:
        outline = program.outlines[name]
        if not outline.is_text:
            raise BuildError(outline.error)
        if outline.error and not outline.maybe_newer:
            raise BuildError(f"{name} is not valid Python 3.13, as the page runs:\n{outline.error}")


def check(
    folder: Path,
    program: Program,
    library: Set[str],
    packages: Packages,
    left_out: Mapping[str, str],
) -> tuple[dict[str, bytes], list[str]]:
    """`library` is the modules that the page has. Returns the files that had to be changed, and
    the warnings."""
    own = [name for name in program.reached if name not in packages.files]
    warnings = [
        f"Warning: {name} could not be checked.\n{outline.error}"
        for name in own
        if (outline := program.outlines[name]).error and not outline.maybe_newer
    ]
    imports = MissingImports(folder, program, library, packages, left_out)
    findings = [*imports.findings(), *_opengl(program, own), *files_outside(folder, program, own)]
    findings += _impossible_calls(program, own)
    findings += left_out_files(program, own, left_out)
    findings += _forward_references(program, own)
    if errors := sorted(each for each in set(findings) if each.certain):
        raise BuildError("\n".join(["The game would fail in the page:", *map(str, errors)]))
    warnings += [f"Warning: {finding}" for finding in sorted(set(findings))]
    return imports.changed_files(), warnings


def _opengl(program: Program, own: list[str]) -> Iterator[Finding]:
    for name in own:
        for place in program.outlines[name].opengl_flags:
            if program.place_may_run(name, place) and not place.guarded:
                certain = not place.conditional and _surely_runs(program, name, place)
                text = "pygame.OPENGL cannot work. The page has no OpenGL."
                yield Finding(name, place.line, text, certain)


def _impossible_calls(program: Program, own: list[str]) -> Iterator[Finding]:
    outlines = [program.outlines[name] for name in own]
    # A game that asks where it runs may well avoid these, in a way that cannot be seen from here.
    asks = any({"emscripten", "Emscripten", "wasi"} & each.texts.keys() for each in outlines)
    for name, outline in zip(own, outlines, strict=True):
        full_names = {each.binds: each.full_name for each in outline.imports}
        for written, place in outline.calls:
            first, dot, rest = written.partition(".")
            if first not in full_names or place.guarded or not program.place_may_run(name, place):
                continue
            call = f"{full_names[first]}{dot}{rest}"
            for pattern, advice in NOT_IN_PAGE.items():
                if re.fullmatch(pattern, call):
                    doubt = place.conditional or asks
                    certain = not doubt and _surely_runs(program, name, place)
                    yield Finding(name, place.line, f"{call} cannot work. {advice}", certain)


def _surely_runs(program: Program, name: str, place: Place) -> bool:
    """It is at the top of a file, or in a function that is called with no condition."""
    calls = (call for each in program.reached for call in program.outlines[each].calls)
    called = any(
        written.rpartition(".")[2] == place.function and not (at.guarded or at.conditional)
        for written, at in calls
    )
    return name in program.always_imported and (place.function in ("", "__main__") or called)


def _forward_references(program: Program, own: list[str]) -> Iterator[Finding]:
    for name in own:
        outline = program.outlines[name]
        may_be_imported = any(wanted.member == "*" for wanted in outline.imports)
        for word, line in outline.forward_references:
            text = f"{word} is not defined yet, and the page's Python 3.13 needs it to be. {DEFER}"
            yield Finding(name, line, text, name in program.needed and not may_be_imported)
