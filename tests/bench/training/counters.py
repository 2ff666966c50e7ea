"""Reads the counters out of the instrumented runtime, in which this runs."""

import hashlib
import io
import struct
from collections import defaultdict

# LLVM's record of a function: its name's MD5, its shape's hash, the offset of its counters, its
# address, and its numbers of counters, indirect calls and calls of memcpy.
RECORD = struct.Struct("<8sQi4xI4xIHH8x")
CALL = struct.Struct("<4I")


def leb128(stream):
    (byte,) = stream.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (leb128(stream) << 7)


def names_by_md5(table):
    stream, names = io.BytesIO(table), []
    while stream.tell() < len(table):
        size, _compressed_size = leb128(stream), leb128(stream)
        names += stream.read(size).split(b"\1")
    return {hashlib.md5(name).digest()[:8]: name.decode() for name in names}


def as_profile(emscripten):
    bounds = [emscripten._profile_bound(which) for which in range(6)]
    memory = bytes(emscripten.HEAPU8.slice(0, emscripten._memory_end()).to_py())
    records = {at: RECORD.unpack_from(memory, at) for at in range(*bounds[:2], RECORD.size)}
    names = names_by_md5(memory[slice(*bounds[2:4])])
    by_address = {address: names[md5] for md5, _, _, address, *_ in records.values() if address}
    callees = defaultdict(lambda: defaultdict(int))
    for caller, site, callee, count in CALL.iter_unpack(memory[slice(*bounds[4:])]):
        callees[caller, site][by_address.get(callee, "** External Symbol **")] += count

    lines = []
    for at, (md5, shape, offset, _, size, sites, copies) in records.items():
        fields = [names[md5], shape, size, *struct.unpack_from(f"<{size}Q", memory, at + offset)]
        if sites or copies:
            fields.append(bool(sites) + bool(copies))
        if sites:
            fields += [0, sites]
        for site in range(sites):
            counts = callees[at, site]
            fields += [len(counts), *(f"{name}:{counts[name]}" for name in sorted(counts))]
        if copies:
            fields += [1, copies, *[0] * copies]
        lines.append("\t".join(map(str, fields)))
    return "\n".join([":ir", *sorted(lines)])
