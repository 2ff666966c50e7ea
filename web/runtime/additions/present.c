/* Show the window's pixels on the page's canvas.
 *
 * SDL copies the whole window and then sets each pixel's alpha from JavaScript. This converts only
 * the rectangles that changed, four pixels at a time, into memory that the canvas reads in place. */

#include "../../SDL_internal.h"

#include "SDL_emscriptenvideo.h"

#include <emscripten.h>
#include <wasm_simd128.h>

#define OPAQUE 0xff000000u

/* The window's bytes are B, G, R, unused. The canvas wants R, G, B, A. */
static void convert_row(const Uint32 *from, Uint32 *to, int count)
{
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        v128_t four = wasm_v128_load(from + x);
        four = wasm_i8x16_shuffle(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
        wasm_v128_store(to + x, wasm_v128_or(four, wasm_u32x4_splat(OPAQUE)));
    }
    for (; x < count; x++) {
        to[x] = SDL_Swap32(from[x]) >> 8 | OPAQUE;
    }
}

static void put_on_canvas(const Uint32 *pixels, const SDL_Rect *area)
{
    /* The view is made afresh because growing the memory detaches older ones. */
    EM_ASM({
        var bytes = new Uint8ClampedArray(HEAPU8.buffer, $0 >>> 0, $3 * $4 * 4);
        Module['canvas'].getContext('2d').putImageData(new ImageData(bytes, $3, $4), $1, $2);
    }, pixels, area->x, area->y, area->w, area->h);
}

int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window *window, const SDL_Rect *rects, int count)
{
    static Uint32 *converted;
    static int capacity;

    SDL_Surface *surface = ((SDL_WindowData *)window->driverdata)->surface;
    if (!surface) {
        return SDL_SetError("The window has no surface");
    }
    if (capacity < surface->w * surface->h) {
        SDL_free(converted);
        converted = SDL_malloc(sizeof(Uint32) * surface->w * surface->h);
        capacity = converted ? surface->w * surface->h : 0;
        if (!converted) {
            return SDL_OutOfMemory();
        }
    }

    SDL_Rect whole = { 0, 0, surface->w, surface->h }, area;
    for (int i = 0; i < count; i++) {
        if (SDL_IntersectRect(&rects[i], &whole, &area)) {
            for (int y = 0; y < area.h; y++) {
                const Uint8 *row = (Uint8 *)surface->pixels + (area.y + y) * surface->pitch;
                convert_row((const Uint32 *)row + area.x, converted + y * area.w, area.w);
            }
            put_on_canvas(converted, &area);
        }
    }
    return 0;
}
