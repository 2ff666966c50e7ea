"""The page's LZMA decoder: XZ Utils' own, as a small WebAssembly module. Browsers have none."""

from . import pins
from .compiler import compile_file
from .download import unpacked
from .edits import own_file
from .toolchain import Toolchain

OWN_CODE = own_file("lzma_decoder.c")
FILES = ("common/common", "common/alone_decoder", "lz/lz_decoder", "lzma/lzma_decoder")
HEADERS = ("api", "check", "common", "lz", "lzma", "rangecoder", "../common")
TUNING = ("-O2", "-flto", "-w")
DEFINED = (
    *("NDEBUG", "HAVE_DECODER_LZMA1", "HAVE_INTTYPES_H", "HAVE_STDBOOL_H", "HAVE_STDINT_H"),
    "LZMA_RANGE_DECODER_CONFIG=0x0F",  # With no branches, which is quicker.
)
INPUTS = pins.TOOLCHAIN, pins.XZ, OWN_CODE, FILES, TUNING, DEFINED


def compile_decoder(toolchain: Toolchain) -> bytes:
    with unpacked(pins.XZ, ("src/liblzma/", "src/common/")) as tree:
        library = tree / "src/liblzma"
        (library / "ours.c").write_text(OWN_CODE, "utf-8")
        flags = [*(f"-I{folder}" for folder in HEADERS), *(f"-D{name}" for name in DEFINED)]
        objects = [
            compile_file(toolchain, library / f"{name}.c", TUNING, flags, library)
            for name in ("ours", *FILES)
        ]
        module, linker = tree / "decoder.wasm", toolchain.clang.with_name("wasm-ld")
        toolchain.run(linker, "--no-entry", "--strip-all", *objects, "-o", module)
        return module.read_bytes()
