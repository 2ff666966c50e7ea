/* memcpy for one row of a sprite, or one run of a run-length encoded one, inlined. */

#include <wasm_simd128.h>

#define LONG_RUN_BYTES 512 /* Past this the browser's own copy is worth its call. */

static inline void copy_run(void *to, const void *from, size_t bytes)
{
    Uint8 *out = to;
    const Uint8 *in = from;
    if (bytes >= 16 && bytes < LONG_RUN_BYTES) {
        size_t last = bytes - 16; /* The last block may overlap the one before it. */
        for (size_t at = 0; at < last; at += 16) {
            wasm_v128_store(out + at, wasm_v128_load(in + at));
        }
        wasm_v128_store(out + last, wasm_v128_load(in + last));
    } else if (bytes >= 8 && bytes < 16) {
        __builtin_memcpy(out, in, 8);
        __builtin_memcpy(out + bytes - 8, in + bytes - 8, 8);
    } else if (bytes == 4) {
        __builtin_memcpy(out, in, 4);
    } else {
        __builtin_memcpy(out, in, bytes);
    }
}
