"""Choose the variant and the library modules for what a project imports."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from .pack import Download, join_files, split_files
from .runtime import BYTECODE, SOURCE, Runtime
from .variants import ASYNCIFIED, BY_NAME, LEAN, NUMPY_MODULES, Variant

LEFT_OUT = "left-out.txt"  # additions/_library.py says what these two are.
NOT_LINKED = "not-linked"
ICON = "pygame/pygame_icon.bmp"  # Opening a window loads it.
FONT = "pygame/freesansbold.ttf"

BUILT_IN = {name for variant in BY_NAME.values() for name in variant.modules}
ALWAYS = ("_bridge", "_library", "encodings.utf_8", "io", "pygame")
# What any game may come to need without naming it: to show an error, warn, or decode text.
DEFERRED = (
    *("ast", "heapq", "linecache", "tokenize", "traceback", "warnings"),
    *(f"encodings.{name}" for name in ("ascii", "cp1252", "latin_1", "utf_8_sig", "utf_16")),
)
ARRAY_MODULES = ("pygame.sndarray", "pygame.surfarray")  # pygame readies them if it finds NumPy.
WITH_NUMPY = {"numpy", *ARRAY_MODULES}
# NumPy imports these as it is used: `unique` asks numpy.ma, and `loadtxt` can read a gzip file.
NUMPY_ON_USE = [f"numpy.{name}" for name in ("char", "fft", "ma", "random", "rec", "strings")]
DEFERRED_WITH_NUMPY = (
    *NUMPY_ON_USE,
    "bz2",
    "gzip",
    "shutil",
    "urllib.parse",
    *("zipfile", "encodings.cp437"),
)
# Whoever imports these does without them, so they alone never call for a larger variant.
OPTIONAL = {"_bz2", "_pickle", "_queue", "_statistics", "pygame._freetype", "pygame.font"}
# What a module imports only when it is used.
ALSO = {
    "_thread.start_new_thread": ["_threads"],
    "bz2": ["_bz2"],
    "dbm": ["dbm.dumb"],
    "encodings.idna": ["encodings.punycode"],
    "importlib.metadata": ["importlib.metadata._adapters"],
    "importlib.resources": ["importlib.readers", "importlib.resources._adapters"],
    **{f"platform.{name}": ["_pygbag"] for name in ("fopen", "jsiter", "jsprom")},
    **{f"{name}.fetch": ["_pygbag", "json", "urllib.parse"] for name in ("aio", "asyncio")},
    "pygame._sdl2": ["pygame._sdl2.video"],
    "numpy.*": [
        *NUMPY_ON_USE,
        *(f"numpy.{name}" for name in ("core", "ctypeslib", "polynomial", "testing", "typing")),
    ],
    "pygame.freetype": ["pygame.font"],
    "pygame.ftfont": ["pygame.font"],
    "pygame.sysfont": ["pygame.font"],
    "shelve": ["dbm.dumb"],
    "zipfile": ["encodings.cp437"],
}


@dataclass(frozen=True)
class Libraries:
    variant: str
    modules: frozenset[str]  # Those that are there from the start.
    deferred: frozenset[str]
    # "python", "glue" and "core" start Python. "deferred" adds precompiled modules that are not
    # needed for the first frame, and "library" all the rest, as source.
    parts: dict[str, Download]


def pack_libraries(
    runtime: Runtime, imports: Iterable[str], later: Iterable[str] = (), asyncify: bool = False
) -> Libraries:
    """`imports` are needed for the first frame and `later` ones may be afterwards. Both may name
    anything; what is not in the library is ignored."""
    first, rest = _with_extras(imports), _with_extras(later)
    if runtime.numpy:
        first, rest = first.union(WITH_NUMPY), rest.union(DEFERRED_WITH_NUMPY)
    core = _closure(runtime.imports, {*ALWAYS, *first})
    deferred = _closure(runtime.imports, {*DEFERRED, *rest}) - core
    needed = (core | deferred) - OPTIONAL | first | rest
    variant = _smallest_variant(needed if runtime.numpy else needed - {*NUMPY_MODULES})
    if asyncify:
        variant = asyncified(variant)

    files = split_files(runtime.download(BYTECODE).data)
    bytecode = {module_name(name): name for name in files if name.endswith(".pyc")}
    left_out = {
        "deferred": bytecode.keys() & deferred,
        "library": bytecode.keys() - core - deferred,
    }
    absent = {NOT_LINKED: BUILT_IN - {*variant.modules}}
    lines = (" ".join([part, *sorted(names)]) for part, names in (left_out | absent).items())
    data = {name: files[name] for name in ([ICON] if variant is LEAN else [ICON, FONT])}
    data[LEFT_OUT] = "\n".join(lines).encode()

    def pack(modules: Set[str], others: Mapping[str, bytes]) -> Download:
        chosen = {file: files[file] for module, file in bytecode.items() if module in modules}
        return Download.of("pack", join_files({**chosen, **others}))

    parts = {
        "core": pack(core, data),
        "deferred": pack(deferred, {}),
        "library": runtime.download(SOURCE),
    }
    return Libraries(
        variant.name,
        frozenset(core),
        frozenset(left_out["deferred"]),
        runtime.variant_parts(variant.name) | parts,
    )


def variant_of(core: Mapping[str, bytes]) -> Variant:
    """The variant that a `core` part, given as its files, was packed for."""
    absent = core[LEFT_OUT].decode().partition(NOT_LINKED)[2].split()
    return _smallest_variant(BUILT_IN - {*absent})


def asyncified(variant: Variant) -> Variant:
    """What stands in for it in a browser without JSPI."""
    return next(each for each in ASYNCIFIED if {*variant.modules} <= {*each.modules})


def module_name(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _with_extras(imports: Iterable[str]) -> set[str]:
    return {each for name in imports for each in [name, *ALSO.get(name, [])]}


def _closure(graph: Mapping[str, list[str]], names: Set[str]) -> set[str]:
    found: set[str] = set()
    waiting = list(names)
    for name in waiting:
        if name in graph and name not in found:
            found.add(name)
            waiting += [*graph[name], name.rpartition(".")[0]]
    return found


def _smallest_variant(modules: Set[str]) -> Variant:
    built_in = modules & BUILT_IN
    return next(variant for variant in BY_NAME.values() if built_in <= set(variant.modules))
