"""Put the runtime's folder together, first making whatever the cache lacks."""

import shutil
from pathlib import Path

from . import notices, precompile
from .cache import cached, is_built, prune, say, step_folder
from .compiler import PATCH, ensure_headers, ensure_libraries, library_folder
from .linker import ensure_variant, variant_folder
from .recipe import LIBRARIES, PYTHON_HEADERS, TUNED
from .runtime import BYTECODE, GRAPH, NOTICES, PUBLISHED, SOURCE, VARIANT_PARTS, Runtime
from .toolchain import ensure_toolchain
from .variants import FULL, VARIANTS


def ensure_runtime() -> Runtime:
    """With nothing lacking, this only checks the folder's files."""
    steps = [*map(variant_folder, VARIANTS), precompile.library_folder(), notices.notices_folder()]
    inputs = [step.name for step in steps], precompile.TRACER
    return Runtime(cached(step_folder("runtime", inputs), _assemble))


def _assemble(out: Path) -> None:
    from concurrent.futures import ThreadPoolExecutor

    if not all(is_built(library_folder(library, TUNED)) for library in LIBRARIES):
        say("This build compiles Python and pygame-ce for the browser, from about 70 MB of source.")
        say("That takes a few minutes, once.")
    toolchain = ensure_toolchain()
    compiled = ensure_libraries(toolchain, LIBRARIES, TUNED)
    with ThreadPoolExecutor() as pool:
        linking = {variant: pool.submit(ensure_variant, toolchain, variant) for variant in VARIANTS}
        library = precompile.ensure_library(toolchain)
        licences = notices.ensure_notices(toolchain)
    for variant, linked in linking.items():
        for part in VARIANT_PARTS:
            shutil.copyfile(linked.result() / f"{part}.gz", out / f"{variant.name}-{part}.gz")
    changes, copyleft = PUBLISHED
    for file in library / BYTECODE, library / SOURCE, licences / NOTICES, licences / copyleft:
        shutil.copyfile(file, out / file.name)
    edited = ensure_headers(PYTHON_HEADERS), *compiled, library
    (out / changes).write_bytes(b"".join((folder / PATCH).read_bytes() for folder in edited))
    runtime = Runtime(out)
    graph = precompile.import_graph(
        toolchain, runtime.variant_parts(FULL.name), runtime.download(BYTECODE)
    )
    (out / GRAPH).write_text(graph, "utf-8")
    prune()
