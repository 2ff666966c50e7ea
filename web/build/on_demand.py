"""The runtime's variants that take minutes each to compile, for a site that offers them all.

A first build does not wait for them. A site that is to be published does, and the development
server compiles them behind the running site.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from threading import Thread

from ..locations import ROOT
from ..runtime import Runtime, with_numpy
from ..runtime.numpy_runtime import has_numpy
from ..runtime.variants import BY_NAME, NUMPY, ON_DEMAND
from .prebuilt import finished_runtime

LOWEST_PRIORITY = 19


def uncompiled(runtime: Runtime) -> list[str]:
    """NumPy's comes first: it is the likeliest to be missed."""
    return [
        variant.name
        for variant in dict.fromkeys([NUMPY, *ON_DEMAND])
        if not runtime.has(variant.name) or (variant.archives and not has_numpy(runtime))
    ]


def compile_variant(name: str) -> None:
    runtime = finished_runtime()
    runtime.variant_parts(name)
    if BY_NAME[name].archives:
        with_numpy(runtime)


def compile_all() -> None:
    for name in uncompiled(finished_runtime()):
        compile_variant(name)


def compile_behind(on_each: Callable[[], object], say: Callable[[str], object]) -> None:
    """In a process that gives way to the game, and that ends with this one."""
    names = uncompiled(finished_runtime())

    def work() -> None:
        say("Meanwhile the rest of the Lab is compiled, NumPy first. That takes minutes, once.")
        for name in names:
            command = [sys.executable, "-m", __name__, name]
            with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE) as process:
                if process.wait():
                    say(f"The variant {name} was not compiled. To try again, restart the server.")
                    return
            on_each()
        say("The Lab is complete.")

    if names:
        Thread(target=work, daemon=True).start()


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # The parent writes nothing, so this waits for its end.
    os._exit(1)


if __name__ == "__main__":
    os.nice(LOWEST_PRIORITY)
    Thread(target=_end_with_parent, daemon=True).start()
    compile_variant(sys.argv[1])
