"""Just enough of WebAssembly's binary format to blank a module's data and pad its functions."""

from collections.abc import Callable

from .errors import BuildError

HEADER_BYTES = 8
CODE_SECTION, DATA_SECTION = 10, 11
NOP = b"\x01"


def blank_segment(module: bytes, text: bytes) -> bytes:
    """The module with zeros for the data segment that holds `text`. wasm-opt then drops those."""
    _, offset = _number(module, _section(module, DATA_SECTION))
    segments, offset = _number(module, offset)
    for _ in range(segments):
        _, offset = _number(module, offset + 2)  # Its kind, and `i32.const` with its address.
        size, offset = _number(module, offset + 1)
        if text in module[offset : offset + size]:
            return module[:offset] + bytes(size) + module[offset + size :]
        offset += size
    raise BuildError(f"The linked module has no data segment with {text!r}.")


def pad_functions(module: bytes, chosen: Callable[[bytes], object], to_size: int) -> bytes:
    """The module with `nop`s before the `end` of each chosen function."""
    start = _section(module, CODE_SECTION)
    count, offset = _number(module, _number(module, start)[1])
    pieces = [_encoded(count)]
    for _ in range(count):
        size, offset = _number(module, offset)
        body = module[offset : (offset := offset + size)]
        if chosen(body):
            body = body[:-1].ljust(to_size, NOP) + body[-1:]
        pieces += _encoded(len(body)), body
    code = b"".join(pieces)
    return module[:start] + _encoded(len(code)) + code + module[offset:]


def _section(module: bytes, kind: int) -> int:
    """The offset of its size."""
    offset = HEADER_BYTES
    while module[offset] != kind:
        size, offset = _number(module, offset + 1)
        offset += size
    return offset + 1


def _encoded(number: int) -> bytes:
    rest = number >> 7
    return bytes([number & 0x7F | 0x80]) + _encoded(rest) if rest else bytes([number])


def _number(module: bytes, offset: int) -> tuple[int, int]:
    """An LEB128 number, and the offset after it."""
    value = shift = 0
    while module[offset] & 0x80:
        value |= (module[offset] & 0x7F) << shift
        shift, offset = shift + 7, offset + 1
    return value | module[offset] << shift, offset + 1
