"""Writes the profile that guides the compiler of Python's evaluator.

    python -m tests.bench.training

Run it after changing that library's files, flags or patches. A stale profile only costs speed.
"""

import tempfile
from dataclasses import replace
from pathlib import Path

from tests.bench.bare import ROOT, tree
from web.runtime import ensure_runtime, ensure_toolchain, pack_libraries, pgo
from web.runtime.compiler import ARCHIVE, ensure_libraries
from web.runtime.download import unpacked
from web.runtime.edits import Edit
from web.runtime.headless import run_headless
from web.runtime.linker import link
from web.runtime.pack import join_files
from web.runtime.pins import PYTHON
from web.runtime.recipe import LIBRARIES, PYTHON_EVALUATOR, TUNED
from web.runtime.variants import FULL

HERE = Path(__file__).parent
PROFILE = ROOT / "web/runtime/additions/evaluator.profile"
COUNTING = pgo.for_llvm((*pgo.NAMING, "-enable-name-compression=false"))
INSTRUMENTED = replace(
    PYTHON_EVALUATOR,
    name="Python's evaluator, with counters",
    files=(*PYTHON_EVALUATOR.files, "counters.c"),
    hot=PYTHON_EVALUATOR.files,
    flags=(*PYTHON_EVALUATOR.flags, "-fprofile-generate", *COUNTING),
    edits=(*PYTHON_EVALUATOR.edits, Edit("counters.c", "", (HERE / "counters.c").read_text())),
    profile="",
)
SCRIPT = """
import js, sys
js.python.unpack("", js.process.getBuiltinModule("fs").readFileSync(js.process.argv[2] + "/files"))
sys.path.insert(0, "/training")
from tests.bench.training import counters, work
work.run()
print(counters.as_profile(js.python.emscripten))
"""


def instrumented_parts(toolchain):
    libraries = [INSTRUMENTED if each is PYTHON_EVALUATOR else each for each in LIBRARIES]
    archives = [folder / ARCHIVE for folder in ensure_libraries(toolchain, libraries, TUNED)]
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch).resolve()
        link(toolchain, FULL, archives, work)
        files = {"python": "python.wasm", "glue": "python.js"}
        return {name: (work / file).read_bytes() for name, file in files.items()}


def training_files():
    with unpacked(PYTHON, ("Lib/test",)) as python:
        files = tree(python / "Lib/test", "training/test") | tree(ROOT / "game", "training/game")
        files |= tree(ROOT / "tests/bench", "training/tests/bench")
        return join_files({name: file.read_bytes() for name, file in files.items()})


toolchain = ensure_toolchain()
parts = {name: part.data for name, part in pack_libraries(ensure_runtime(), []).parts.items()}
parts |= instrumented_parts(toolchain) | {"files": training_files()}
printed = run_headless(toolchain, parts, SCRIPT)
PROFILE.write_text(printed[printed.rindex(":ir\n") :], "utf-8")
print(f"Wrote {PROFILE.relative_to(ROOT)}")
