/* One blitter for all surfaces of 24 or 32 bits, which does four pixels at a time.
 *
 * SDL and pygame each have many blitters, and on a desktop some of them use x86 instructions. They
 * round in different ways. sdl_blit.h and pygame_blit.h choose the formula that gives the same bytes
 * as the one that they stand in for. */

#pragma once

#include <SDL_surface.h>

#define RGB_BYTES 0x00ffffffu
#define FOURTH_BYTE 0xff000000u /* Alpha, or unused. An unused byte still counts in a colour key. */

#define SIMD_FORMULAS(X) \
    X(SIMD_COPY) \
    X(SIMD_COPY_KEYED) \
    X(SIMD_SDL_FADE) /* BlitRGBtoRGBSurfaceAlphaMMX */ \
    X(SIMD_SDL_ALPHA) /* BlitRGBtoRGBPixelAlphaMMX */ \
    X(SIMD_SDL_ANY_ALPHA) /* BlitNtoNSurfaceAlpha, BlitNtoNSurfaceAlphaKey, BlitNtoNPixelAlpha */ \
    X(SIMD_SDL_SLOW_ALPHA) /* SDL_Blit_Slow */ \
    X(SIMD_ALPHA_ONTO_OPAQUE) \
    X(SIMD_FADED_ONTO_OPAQUE) \
    X(SIMD_REORDERED_ONTO_OPAQUE) \
    X(SIMD_ALPHA_ONTO_ALPHA) \
    X(SIMD_FADED_ONTO_ALPHA) \
    X(SIMD_REORDERED_ONTO_ALPHA) \
    X(SIMD_PREMULTIPLIED) \
    X(SIMD_ADD) \
    X(SIMD_SUBTRACT) \
    X(SIMD_MULTIPLY) \
    X(SIMD_MIN) \
    X(SIMD_MAX) \
    X(SIMD_INVERT) \
    X(SIMD_GRAYSCALE)
#define SIMD_NAME(formula) formula,
typedef enum { SIMD_FORMULAS(SIMD_NAME) } SimdFormula;

typedef struct {
    SimdFormula formula;
    const SDL_PixelFormat *from_format, *to_format;
    Uint8 *from, *to;
    int from_pitch, to_pitch, width, height;
    Uint8 alpha; /* The whole surface's. */
    SDL_bool has_key, is_opaque; /* The source's. If it is opaque, its fourth byte reads as 255. */
    Uint32 key;
    /* Which bytes of a pixel come from the formula, which stay as they were, and which become 255.
     * Any other becomes 0. */
    Uint32 computed, kept, full;
} SimdBlit;

/* Whether both formats will do, and the surfaces share no memory. */
SDL_bool can_simd_blit(const SDL_Surface *from, const SDL_Surface *to);
/* Whether both have 32 bits, with red, green and blue in the same places. */
SDL_bool same_layout(const SDL_PixelFormat *a, const SDL_PixelFormat *b);
void simd_blit(const SimdBlit *blit);
