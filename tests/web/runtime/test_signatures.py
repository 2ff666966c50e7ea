"""WebAssembly stops at a call that does not match the function, which C elsewhere forgives.

After changing a pin, check the casts of every library, which takes a minute:

    python -m tests.web.runtime.test_signatures
"""

import re
import subprocess
from dataclasses import replace

from web.runtime import ensure_toolchain
from web.runtime.compiler import C_FOLDERS, for_clang, include_flags
from web.runtime.download import unpacked
from web.runtime.edits import Edit, apply_edits
from web.runtime.recipe import DECODERS, LIBRARIES, PYGAME, TUNED

# Reads CPython's tables through the module's memory, and asks WebAssembly for the arities.
WRONG_ARITIES = """
import gc, js, sys, types
for name in ("pygame", *sys.builtin_module_names):
    __import__(name)
word = js.eval("(at) => new Uint32Array(python.emscripten.HEAPU8.buffer)[at / 4]")
arity = js.eval("(pointer) => python.emscripten.wasmTable.get(pointer).length")
KEYWORDS, FASTCALL, METHOD = 0x2, 0x80, 0x200
METHODS = types.MethodDescriptorType, types.ClassMethodDescriptorType
# How many arguments each slot takes, by its place in a type or in one of the type's four tables.
SLOTS = {24: 1, 32: 2, 36: 3, 44: 1, 60: 1, 64: 3, 68: 1, 72: 2, 76: 3, 92: 3, 96: 1, 100: 3,
         108: 1, 112: 1, 136: 3, 140: 3, 148: 3, 152: 2, 156: 3, 160: 1, 164: 1, 188: 1, 196: 1,
         200: 4}
TABLES = {40: "1113", 48: "222223111112222210122223222222222122", 52: "1222030222", 56: "123",
          80: "32"}

def slots(kind):
    yield from ((word(id(kind) + at), wanted) for at, wanted in SLOTS.items())
    for at, counts in TABLES.items():
        if table := word(id(kind) + at):
            yield from ((word(table + 4 * n), int(wanted)) for n, wanted in enumerate(counts))

def classes(base):
    yield base
    for each in type.__subclasses__(base):
        yield from classes(each)

def arities(value):
    if isinstance(value, type):
        yield from slots(value)
    elif type(value) is types.GetSetDescriptorType:
        entry = word(id(value) + 20)
        yield from ((word(entry + 4), 2), (word(entry + 8), 3))
    elif isinstance(value, (types.BuiltinFunctionType, *METHODS)):
        entry = word(id(value) + (8 if isinstance(value, types.BuiltinFunctionType) else 20))
        flags = word(entry + 8)
        yield word(entry + 4), 2 + sum(bool(flags & flag) for flag in (KEYWORDS, FASTCALL, METHOD))

owners = [*classes(object), *(m for m in sys.modules.values() if type(m) is types.ModuleType)]
values = {id(v): v for owner in owners for v in vars(owner).values()}.values()
values = [v.__func__ if type(v) is staticmethod else v for v in values] + [*classes(object)]
found = [(v, arity(pointer) == wanted) for v in values for pointer, wanted in arities(v) if pointer]
print(len(found) > 20000, sorted({repr(value) for value, right in found if not right}))
"""


def test_every_c_function_takes_as_many_arguments_as_python_passes(run):
    assert run(WRONG_ARITIES, "library", variant="full") == "True []"


CAST = re.compile(r"^(\S+): warning: cast from (.*) to (.*) converts to incompatible", re.M)
# A method's flags say how it is called, so the test above checks these. And SDL only compares one
# signal handler with another.
STORED_AS = ("'PyCFunction'", "'funcptr'", "'void (*)(void)'")
NEVER_CALLED = "SDL_quit.c"


def in_webassembly(quoted):
    """A function type as clang quotes it, reduced to the types that WebAssembly tells apart."""
    result, _, arguments = quoted.split("'")[-2].partition("(*)")
    arguments = arguments[1:-1]
    while "(" in arguments:
        arguments = re.sub(r"\([^()]*\)", "*", arguments)
    kinds = "*", "void", "double", "float", "long long"
    found = (next((k for k in kinds if k in each), "*") for each in (result, *arguments.split(",")))
    return [kind.replace("*", "int") for kind in found]


def bad_casts(library):
    toolchain = ensure_toolchain()
    with unpacked(library.source, C_FOLDERS.get(library.source, ("",))) as tree:
        apply_edits(tree, library.edits)
        files = {file.relative_to(tree) for pattern in library.files for file in tree.glob(pattern)}
        flags = *library.flags, *include_flags(toolchain, tree, library.uses)
        flags += tuple(flag for flag in for_clang(toolchain, TUNED.hot) if flag != "-w")
        command = toolchain.clang, "-fsyntax-only", "-Wcast-function-type-strict", *flags, *files
        done = subprocess.run(command, cwd=tree, capture_output=True, text=True, check=True)
    return [
        f"{place}: {given} as {wanted}"
        for place, given, wanted in CAST.findall(done.stderr)
        if NEVER_CALLED not in place and not given.startswith(STORED_AS)
        if not wanted.startswith(STORED_AS) and in_webassembly(given) != in_webassembly(wanted)
    ]


def test_no_cast_in_pygame_changes_a_functions_signature():
    planted = Edit(
        "src_c/bitmask.c",
        "void\nbitmask_free(",
        "void (*wrong_result)(bitmask_t *) = (void (*)(bitmask_t *))bitmask_copy;\n"
        "void (*wrong_kind)(double) = (void (*)(double))bitmask_free;\n"
        "void\nbitmask_free(",
    )
    found = bad_casts(replace(PYGAME, edits=(*PYGAME.edits, planted)))
    assert [each.partition(":")[0] for each in found] == ["src_c/bitmask.c"] * 2, found


WINDOWS = """
import pygame
from pygame._render import Renderer, Texture
pygame.display.init()
window = pygame.Window("Moth", (32, 24))
renderer = Renderer(window)
texture = Texture(renderer, (4, 4))
del texture, renderer, window
print("freed")
"""


def test_a_window_a_renderer_and_a_texture_can_be_freed(run):
    assert run(WINDOWS, "library", variant="full") == "freed"


if __name__ == "__main__":
    raise SystemExit(
        "\n".join(each for library in LIBRARIES + DECODERS for each in bad_casts(library)) or 0
    )
