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

/* A browser paints only between tasks. So of many updates in one, all but the first are put
 * together at its end. The view is made afresh because growing the memory detaches older ones. */
EM_JS(void, put_on_canvas, (const Uint32 *pixels, int width, int height, const SDL_Rect *area), {
    const [x, y, w, h] = HEAP32.subarray(area >> 2, (area >> 2) + 4);
    const put = (...part) => {
        const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels >>> 0, width * height * 4);
        Module['canvas'].getContext('2d').putImageData(new ImageData(bytes, width), 0, 0, ...part);
    };
    const late = Module.lateUpdate;
    if (late?.size === `${width} ${height}`) {
        late.left = Math.min(late.left, x);
        late.top = Math.min(late.top, y);
        late.right = Math.max(late.right, x + w);
        late.bottom = Math.max(late.bottom, y + h);
        return;
    }
    put(x, y, w, h);
    const mine = { size: `${width} ${height}`, left: width, top: height, right: 0, bottom: 0 };
    Module.lateUpdate = mine;
    queueMicrotask(() => {
        if (Module.lateUpdate !== mine) return;
        Module.lateUpdate = null;
        if (mine.right) put(mine.left, mine.top, mine.right - mine.left, mine.bottom - mine.top);
    });
});

unsigned pictures_shown;

int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window *window, const SDL_Rect *rects, int count)
{
    static Uint32 *converted;
    static int width, height;

    SDL_Surface *surface = ((SDL_WindowData *)window->driverdata)->surface;
    if (!surface) {
        return SDL_SetError("The window has no surface");
    }
    if (!converted || width != surface->w || height != surface->h) {
        SDL_free(converted);
        width = surface->w;
        height = surface->h;
        if (!(converted = SDL_calloc(width * height, sizeof(Uint32)))) {
            return SDL_OutOfMemory();
        }
    }
    pictures_shown++;

    SDL_Rect whole = { 0, 0, surface->w, surface->h }, area;
    for (int i = 0; i < count; i++) {
        if (SDL_IntersectRect(&rects[i], &whole, &area)) {
            for (int y = 0; y < area.h; y++) {
                const Uint8 *row = (Uint8 *)surface->pixels + (area.y + y) * surface->pitch;
                convert_row((const Uint32 *)row + area.x, converted + (area.y + y) * width + area.x,
                            area.w);
            }
            put_on_canvas(converted, width, height, &area);
        }
    }
    return 0;
}
