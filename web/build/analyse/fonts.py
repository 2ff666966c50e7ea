"""Free fonts in the place of the system fonts that a game names."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping, Set
from itertools import product

from ...runtime import pins
from ..reuse import reused
from .mentions import DATA
from .program import Program

PACKAGE = "loopcade_fonts"  # The page's pygame.sysfont reads this.
# Each family has the widths of the first font named, and is the nearest that we have to the rest.
FAMILIES = {
    pins.ARIMO: """arial arialblack arialms arialnarrow arialunicodems arimo bitstreamverasans
        centurygothic dejavusans freesans gillsans helvetica helveticaneue liberationsans
        lucidagrande lucidasans microsoftsansserif notosans opensans roboto sans sansserif segoeui
        swiss tahoma trebuchet trebuchetms ubuntu verasans verdana""",
    pins.TINOS: """timesnewroman bitstreamveraserif bookantiqua cambria constantia dejavuserif
        dutch freeserif garamond liberationserif notoserif palatino palatinolinotype roman serif
        times timesroman tinos veraserif""",
    pins.COUSINE: """couriernew andalemono bitstreamverasansmono consolas console courier cousine
        dejavusansmono fixed freemono liberationmono lucidaconsole menlo miscfixed monaco mono
        monospace monospaced monotype ubuntumono verasansmono""",
    pins.COMIC_RELIEF: "comicsansms chalkboard comic comicneue comicrelief comicsans cursive",
    pins.CARLITO: "calibri candara carlito corbel",
    pins.GELASIO: "georgia gelasio",
}
# By (bold, italic), as the files' names end. pygame imitates a style that a family lacks.
STYLES = {
    (False, False): "400Regular",
    (True, False): "700Bold",
    (False, True): "400Regular_Italic",
    (True, True): "700Bold_Italic",
}
FINDERS = {"SysFont", "match_font", "get_fonts"}
IN_DATA = re.compile(rb"[A-Za-z][\w -]{3,30}")

# Given a family and one of STYLES: its file by name, or nothing if the family lacks that style.
FontFiles = Callable[[pins.Source, str], Mapping[str, bytes]]


def system_fonts(
    program: Program, of_packages: Set[str], font: FontFiles
) -> tuple[dict[str, bytes], list[pins.Source]]:
    """The files of a package with the fonts that the game names, and their families."""
    finding = [name for name in program.may_run if program.outlines[name].words & FINDERS]
    if not finding:
        return {}, []
    texts = _texts(program, {*program.may_run} - of_packages | {*finding}, of_packages)
    named = {re.sub(r"[\W_]", "", part.lower()) for text in texts for part in text.split(",")}
    families = [source for source, names in FAMILIES.items() if named & {*names.split()}]
    sources = (program.files[name] for name in finding if families)
    styles = {(False, False)}.union(*(_all_styles(each) for each in sources))
    files, rows = {}, []
    for source, style in product(families, sorted(styles)):
        for file, data in font(source, STYLES[style]).items():
            files[f"{PACKAGE}/{file}"] = data
            rows += [(name, *style, file) for name in FAMILIES[source].split()]
    if files:
        files[f"{PACKAGE}/__init__.py"] = f"FONTS = {rows!r}\n".encode()
    return files, families


def _texts(program: Program, code: Set[str], of_packages: Set[str]) -> Iterator[str]:
    """The literals of that code, and the values in the game's settings and themes."""
    for name in code:
        yield from program.outlines[name].texts
    for name, data in program.files.items():
        if name.lower().endswith(DATA) and name not in of_packages and b"font" in data.lower():
            yield from (text.decode() for text in IN_DATA.findall(data))


@reused
def _all_styles(source: bytes) -> set[tuple[bool, bool]]:
    return {*_styles(source)}


def _styles(source: bytes) -> Iterator[tuple[bool, bool]]:
    """Those that its calls may ask for."""
    try:
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    except SyntaxError:
        yield from STYLES
        return
    for call in calls:
        function = ast.unparse(call.func).rpartition(".")[2]
        if function in FINDERS:
            given = dict(
                zip(("bold", "italic"), call.args[1 + (function == "SysFont") :], strict=False)
            )
            given |= {each.arg or "**": each.value for each in call.keywords}
            if "**" in given or any(isinstance(each, ast.Starred) for each in call.args):
                yield from STYLES
            yield from product(_values(given.get("bold")), _values(given.get("italic")))


def _values(argument: ast.expr | None) -> set[bool]:
    if argument is None:
        return {False}
    return {bool(argument.value)} if isinstance(argument, ast.Constant) else {False, True}
