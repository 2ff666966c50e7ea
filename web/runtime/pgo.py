"""Profile-guided and link-time optimisation (PGO, LTO) of one library.

An indirect call costs more in WebAssembly than natively, and CPython makes many. The profile lets
the compiler test for the usual callee and inline it. tests/bench/training/ writes the profile. It
is LLVM's text format, with tabs in place of each function's line ends.
"""

from pathlib import Path

from .toolchain import Toolchain

# A profile knows a function by its file's name, whichever folder that is compiled in.
NAMING = ("-static-func-full-module-prefix=false",)
# Every player downloads this code. With looser limits it is 100 kB larger and hardly quicker, and
# the evaluator's loop is too long for WebKit to optimise.
FRUGAL = (
    *("-profile-summary-cutoff-hot=950000", "-profile-summary-cutoff-cold=990000"),  # Millionths.
    *("-hot-callsite-threshold=450", "-inline-threshold=5", "-inlinehint-threshold=30"),
    *("-inline-cold-callsite-threshold=0", "-inlinecold-threshold=0"),
    *("-icp-max-prom=1", "-icp-minimum-count-threshold=350000"),
    *(
        "-disable-chr",
        "-unroll-threshold=0",
        "-unroll-allow-peeling=false",
        "-pgso-lwss-only=false",
    ),
)
COMPILE_FLAGS = (*NAMING, *FRUGAL, "-pgo-cold-func-opt=minsize")


def for_llvm(options: tuple[str, ...]) -> list[str]:
    return [word for option in options for word in ("-mllvm", option)]


def compile_flags(toolchain: Toolchain, profile: str, folder: Path) -> list[str]:
    text, indexed = folder / "profile.txt", folder / "profile.profdata"
    text.write_text(profile.replace("\t", "\n"), "utf-8")
    toolchain.run(toolchain.clang.with_name("llvm-profdata"), "merge", text, "-o", indexed)
    return ["-flto", f"-fprofile-use={indexed}", *for_llvm(COMPILE_FLAGS)]


def optimise_together(toolchain: Toolchain, objects: list[Path], folder: Path) -> Path:
    """Into one ordinary object. Left to the last link, it would be done again for each variant."""
    whole, linker = folder / "whole.o", toolchain.clang.with_name("wasm-ld")
    toolchain.run(linker, "--relocatable", *for_llvm(FRUGAL), *objects, "-o", whole)
    return whole
