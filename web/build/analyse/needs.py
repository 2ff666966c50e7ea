"""What some Python files need of the runtime: the dotted names that choose its library."""

import re
from collections.abc import Iterable, Iterator
from encodings import aliases, normalize_encoding

from .outline import Outline

# The player answers for these itself, so naming them does not call for the real module.
FROM_THE_PLAYER = re.compile(
    r"asyncio(\.(run|sleep))?|platform(\.(window|document|navigator|console)\b.*)?"
)
# A file can have these from another's `import *`, with no import of its own to show for it.
USUAL_NAMES = {
    "aio": "asyncio",
    "asyncio": "asyncio",
    "np": "numpy",
    "pg": "pygame",
    "pygame": "pygame",
}
FONTS = re.compile(r"\.Font\b|\bSysFont\b|\bfont\.(init|match_font|get_(fonts|default_font))\b")
ENCODING = re.compile(
    r"(big5|cp|euc|gb|iso|koi8|latin|mac|ms9|s_?jis|shift|utf|windows|idna|johab|punycode)[-_\w]*",
    re.IGNORECASE,
)
RUN_CODE = {"exec", "eval", "compile", "runpy.run_path"}


def needs_of(outlines: Iterable[Outline]) -> set[str]:
    """Not all are modules: `a.b` may be a function, which only the library can tell."""
    names = {name for outline in outlines for name in _needs(outline)}
    wanted = {name for name in names if not FROM_THE_PLAYER.fullmatch(name)}
    return wanted | {name.partition(".")[0] for name in wanted}


def _needs(outline: Outline) -> Iterator[str]:
    bound = dict(USUAL_NAMES)
    for wanted in outline.imports:
        module = wanted.module.replace("pygbag.aio", "asyncio")
        if not module.startswith("."):
            yield module
            if wanted.member:
                yield f"{module}.{wanted.member}"
            elif not module.startswith(f"{wanted.binds}."):
                bound[wanted.binds] = module
        if module == "pygame" and wanted.member in ("*", "Font"):
            yield "pygame.font"
    for name in outline.names:
        first, *rest = name.split(".")
        if first in bound and rest:
            yield f"{bound[first]}.{rest[0]}"
        if FONTS.search(name):
            yield "pygame.font"
        if name.endswith("message_box"):
            yield "pygame._message_box"
        if name.endswith("strptime"):
            yield "_strptime"
    # This also stands for the full variant, any part of which code made at run time may need.
    if outline.needs_unicode_data or outline.names & RUN_CODE or "namereplace" in outline.texts:
        yield "unicodedata"
    for text in filter(ENCODING.fullmatch, [outline.encoding, *outline.texts]):
        name = normalize_encoding(text.lower())
        yield f"encodings.{aliases.aliases.get(name, name)}"
