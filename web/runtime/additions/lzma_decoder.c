/* A module of its own, which unpacks one .lzma file as it arrives. web/player/loading/lzma.js is
 * the other half. */

#include <lzma.h>

#define EXPORT(name) __attribute__((export_name(#name))) name
#define PAGE_BYTES 65536

static lzma_stream stream = LZMA_STREAM_INIT;
static uint8_t input[PAGE_BYTES], output[4 * PAGE_BYTES];

/* liblzma allocates a few times as it starts. The module is dropped with all its memory. */
void *malloc(size_t size)
{
    const int page = __builtin_wasm_memory_grow(0, size / PAGE_BYTES + 1);
    return page < 0 ? NULL : (void *)(page * PAGE_BYTES);
}

void *calloc(size_t count, size_t size)
{
    return malloc(count * size);
}

void free(void *memory) { }

/* Where to put the next `size` bytes of the file, which are at most PAGE_BYTES. */
uint8_t *EXPORT(room_for)(size_t size)
{
    if (!stream.internal) {
        (void)lzma_alone_decoder(&stream, UINT64_MAX);
    }
    stream.next_in = input;
    stream.avail_in = size;
    return input;
}

/* How many bytes it has put at `unpacked()`: 0 if it needs more, or -1 if the file is damaged. */
int EXPORT(unpack)(void)
{
    stream.next_out = output;
    stream.avail_out = sizeof output;
    const lzma_ret result = lzma_code(&stream, LZMA_RUN);
    return result == LZMA_OK || result == LZMA_STREAM_END ? sizeof output - stream.avail_out : -1;
}

uint8_t *EXPORT(unpacked)(void)
{
    return output;
}
