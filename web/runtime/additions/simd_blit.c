/* See simd_blit.h. A vector holds four pixels, each in the target's order of colours, alpha last. */

#include "../SDL_internal.h"

#include "simd_blit.h"

#include <wasm_simd128.h>

#define INLINE static inline __attribute__((always_inline))

/* V8 would make a constant vector afresh at each use, which costs more than the sum that needs it.
 * These it cannot see into, so it keeps them in registers. */
typedef struct {
    v128_t one, low_byte, alphas, setting;
} Constants;
static volatile Uint32 ONE = 0x00010001, LOW_BYTE = 0x00ff00ff, ALPHAS = FOURTH_BYTE;
#define K const Constants *k

/* Products need 16 bits, so a formula runs once on the even bytes and once on the odd ones. */
INLINE v128_t even(K, v128_t pixels) { return pixels & k->low_byte; }
INLINE v128_t odd(v128_t pixels) { return wasm_u16x8_shr(pixels, 8); }
INLINE v128_t add(v128_t a, v128_t b) { return wasm_i16x8_add(a, b); }
INLINE v128_t sub(v128_t a, v128_t b) { return wasm_i16x8_sub(a, b); }
INLINE v128_t mul(v128_t a, v128_t b) { return wasm_i16x8_mul(a, b); }
INLINE v128_t over_256(v128_t n) { return odd(n); }
INLINE v128_t over_255(K, v128_t n) { return odd(add(add(n, k->one), odd(n))); }
INLINE v128_t join(K, v128_t evens, v128_t odds) { return evens | wasm_i16x8_shl(odds, 8); }
INLINE v128_t join_over_256(K, v128_t evens, v128_t odds) { return join(k, odd(evens), odd(odds)); }
#define HALVES(joined, formula, s, d, a) \
    joined(k, formula(k, even(k, s), even(k, d), a), formula(k, odd(s), odd(d), a))

/* Each pixel's alpha, in both of its 16-bit halves. */
INLINE v128_t alpha_of(v128_t pixels)
{
    const v128_t low = wasm_u32x4_shr(pixels, 24);
    return low | wasm_i32x4_shl(low, 16);
}

INLINE v128_t choose(v128_t where, v128_t yes, v128_t no) { return wasm_v128_bitselect(yes, no, where); }
INLINE v128_t is_zero(v128_t n) { return wasm_i16x8_eq(n, wasm_i16x8_const_splat(0)); }
INLINE v128_t with_alpha(K, v128_t pixels, v128_t a) { return (pixels & ~k->alphas) | wasm_i32x4_shl(a, 24); }
INLINE v128_t stacked(K, v128_t a, v128_t below) { return sub(add(a, below), over_255(k, mul(a, below))); }

/* s is the source, d the destination, and a the source's alpha. */
INLINE v128_t fade_step(K, v128_t s, v128_t d, v128_t a) { return mul(sub(s, d), a); }
INLINE v128_t pygame_step(K, v128_t s, v128_t d, v128_t a) { return add(fade_step(k, s, d, a), s); }
INLINE v128_t product(K, v128_t s, v128_t d, v128_t a) { return add(mul(s, d), k->low_byte); }
INLINE v128_t covered(K, v128_t s, v128_t d, v128_t a) { return add(mul(d, a), a); }

INLINE v128_t mmx_blend(K, v128_t s, v128_t d, v128_t a)
{
    return add(over_256(mul(s, a)), over_256(mul(d, a ^ k->low_byte)));
}

INLINE v128_t any_blend(K, v128_t s, v128_t d, v128_t a)
{
    const v128_t rise = wasm_u16x8_sub_sat(s, d), fall = wasm_u16x8_sub_sat(d, s);
    return sub(add(d, over_255(k, mul(rise, a))), over_255(k, mul(fall, a)));
}

INLINE v128_t slow_blend(K, v128_t s, v128_t d, v128_t a)
{
    return add(over_255(k, mul(s, a)), over_255(k, mul(d, a ^ k->low_byte)));
}

INLINE v128_t onto_opaque(K, v128_t s, v128_t d, v128_t a)
{
    return wasm_i8x16_add(d, HALVES(join_over_256, pygame_step, s, d, a));
}

INLINE v128_t onto_alpha(K, v128_t s, v128_t d, v128_t a)
{
    const v128_t below = alpha_of(d);
    const v128_t weight = a | (is_zero(below) & k->low_byte); /* Onto nothing, colours are copied. */
    return with_alpha(k, onto_opaque(k, s, d, weight), stacked(k, a, below));
}

/* Between two orders of colours, pygame lets a fall in the first byte set the fourth's last bit. */
INLINE v128_t spill(K, v128_t s, v128_t d, v128_t a)
{
    const v128_t fall = mul(wasm_u16x8_sub_sat(even(k, d), even(k, s)), a);
    return wasm_i32x4_shl(wasm_u16x8_min(wasm_u16x8_sub_sat(fall, even(k, s)), k->one), 24);
}

INLINE v128_t gray(K, v128_t s, v128_t weights)
{
    const v128_t halves = add(over_256(product(k, even(k, s), even(k, weights), s)),
                              over_256(product(k, odd(s), odd(weights), s)));
    const v128_t level = wasm_u16x8_min(add(halves, wasm_i32x4_shl(halves, 16)), k->low_byte);
    const v128_t twice = wasm_u32x4_shr(level, 16) | wasm_i32x4_shl(wasm_u32x4_shr(level, 16), 16);
    return join(k, twice, twice);
}

/* `k->setting` is the surface's alpha, or for gray each colour's weight. */
INLINE v128_t apply(K, SimdFormula formula, v128_t s, v128_t d)
{
    const v128_t own = alpha_of(s), a = over_255(k, mul(own, k->setting));
    switch (formula) {
    case SIMD_COPY:
    case SIMD_COPY_KEYED:
        return s;
    case SIMD_SDL_FADE:
        return wasm_i8x16_add(d, HALVES(join_over_256, fade_step, s, d, k->setting));
    case SIMD_SDL_ALPHA: {
        const v128_t below = over_256(mul(alpha_of(d), own ^ k->low_byte));
        const v128_t mixed = with_alpha(k, HALVES(join, mmx_blend, s, d, own), add(own, below));
        return choose(is_zero(own ^ k->low_byte), s, choose(is_zero(own), d, mixed));
    }
    case SIMD_SDL_ANY_ALPHA:
        return with_alpha(k, HALVES(join, any_blend, s, d, a), stacked(k, a, alpha_of(d)));
    case SIMD_SDL_SLOW_ALPHA:
        return HALVES(join, slow_blend, s | k->alphas, d, a);
    case SIMD_ALPHA_ONTO_OPAQUE:
        return onto_opaque(k, s, d, own);
    case SIMD_FADED_ONTO_OPAQUE:
        return onto_opaque(k, s, d, a);
    case SIMD_REORDERED_ONTO_OPAQUE:
        return (onto_opaque(k, s, d, a) & ~k->alphas) | spill(k, s, d, a);
    case SIMD_ALPHA_ONTO_ALPHA:
        return onto_alpha(k, s, d, own);
    case SIMD_FADED_ONTO_ALPHA:
        return onto_alpha(k, s, d, a);
    case SIMD_REORDERED_ONTO_ALPHA:
        return onto_alpha(k, s, d, a) | (spill(k, s, d, a) & ~is_zero(alpha_of(d)));
    case SIMD_PREMULTIPLIED:
        return wasm_u8x16_add_sat(s, wasm_i8x16_sub(d, HALVES(join_over_256, covered, s, d, own)));
    case SIMD_ADD:
        return wasm_u8x16_add_sat(d, s);
    case SIMD_SUBTRACT:
        return wasm_u8x16_sub_sat(d, s);
    case SIMD_MULTIPLY:
        return HALVES(join_over_256, product, s, d, a);
    case SIMD_MIN:
        return wasm_u8x16_min(d, s);
    case SIMD_MAX:
        return wasm_u8x16_max(d, s);
    case SIMD_INVERT:
        return s ^ ~k->alphas;
    case SIMD_GRAYSCALE:
        return choose(k->alphas, s, gray(k, s, k->setting));
    }
}

/* For each byte of four pixels in the target's order, where it is in the source. */
static v128_t reordering(const SDL_PixelFormat *from, const SDL_PixelFormat *to)
{
    const Uint32 fourth = from->BytesPerPixel == 4 ? 3 : 0x80; /* Past the end, which reads as 0. */
    const Uint32 first = from->Rshift / 8 << to->Rshift | from->Gshift / 8 << to->Gshift |
                         from->Bshift / 8 << to->Bshift | fourth << 24;
    const Uint32 step = from->BytesPerPixel * 0x01010101;
    return wasm_u32x4_make(first, first + step, first + 2 * step, first + 3 * step);
}

/* It reads and writes back up to 15 bytes past a row's end. One thread runs, so that is safe.
 * A blit is plain if the pixels of both sides can be used as they are. */
INLINE void blit_rows(const SimdBlit *blit, SimdFormula formula, int to_bytes, SDL_bool is_plain)
{
    const SDL_PixelFormat *to_format = blit->to_format;
    const v128_t order = reordering(blit->from_format, to_format);
    const v128_t computed = wasm_u32x4_splat(blit->computed), kept = wasm_u32x4_splat(blit->kept);
    const v128_t full = wasm_u32x4_splat(blit->full);
    const v128_t opaque = wasm_u32x4_splat(blit->is_opaque ? FOURTH_BYTE : 0);
    const Uint32 weights = 76 << to_format->Rshift | 150 << to_format->Gshift | 29 << to_format->Bshift;
    const Constants k = {
        wasm_u32x4_splat(ONE),
        wasm_u32x4_splat(LOW_BYTE),
        wasm_u32x4_splat(formula >= SIMD_INVERT ? blit->from_format->Amask : ALPHAS),
        formula == SIMD_GRAYSCALE ? wasm_u32x4_splat(weights) : wasm_u16x8_splat(blit->alpha),
    };
    const SDL_bool keeps = formula <= SIMD_SDL_FADE || (formula >= SIMD_ADD && formula <= SIMD_MAX);

    const SDL_bool may_have_key =
        formula == SIMD_COPY_KEYED || formula == SIMD_SDL_ANY_ALPHA || formula == SIMD_SDL_SLOW_ALPHA;
    const v128_t key_bytes = wasm_u32x4_splat(blit->has_key ? ~blit->from_format->Amask : 0);
    const v128_t first_key = wasm_i8x16_swizzle(wasm_u32x4_splat(blit->key), order) & key_bytes;
    const v128_t key = wasm_u32x4_splat(blit->has_key ? wasm_u32x4_extract_lane(first_key, 0) : 1);

    const int from_step = is_plain ? 16 : 4 * blit->from_format->BytesPerPixel;
    const int row_bytes = blit->width * to_bytes;
    const int last_bytes = blit->width % 4 * to_bytes;
    const v128_t in_last = wasm_u8x16_lt(
        wasm_u8x16_const(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), wasm_u8x16_splat(last_bytes));
    const v128_t widen = wasm_i8x16_const(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1);
    const v128_t narrow = wasm_i8x16_const(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);

#define NEXT_FOUR                                                                       \
    ({                                                                                  \
        v128_t s = wasm_v128_load(from), d = wasm_v128_load(to);                        \
        s = is_plain ? s : wasm_i8x16_swizzle(s, order);                                \
        d = to_bytes == 3 ? wasm_i8x16_swizzle(d, widen) : d;                           \
        v128_t new = apply(&k, formula, is_plain ? s : s | opaque, d);                  \
        if (to_bytes == 4) {                                                            \
            new &= computed;                                                            \
            new = keeps ? new | (d & kept) : new;                                       \
            new = is_plain ? new : new | full;                                          \
        }                                                                               \
        new = may_have_key ? choose(wasm_i32x4_eq(s & key_bytes, key), d, new) : new;   \
        to_bytes == 3 ? wasm_i8x16_swizzle(new, narrow) : new;                          \
    })

    for (int y = 0; y < blit->height; y++) {
        const Uint8 *from = blit->from + y * blit->from_pitch;
        Uint8 *to = blit->to + y * blit->to_pitch;
        for (const Uint8 *last = to + row_bytes - last_bytes; to != last; to += 4 * to_bytes) {
            const v128_t four = NEXT_FOUR;
            if (to_bytes == 3) {
                wasm_v128_store64_lane(to, four, 0);
                wasm_v128_store32_lane(to + 8, four, 2);
            } else {
                wasm_v128_store(to, four);
            }
            from += from_step;
        }
        if (last_bytes) {
            wasm_v128_store(to, choose(in_last, NEXT_FOUR, wasm_v128_load(to)));
        }
    }
}

/* A function for each formula, so that a browser optimises only those that a game uses. */
#define BLITTER(formula)                                                       \
    static void blit_##formula(const SimdBlit *blit)                           \
    {                                                                          \
        if (blit->to_format->BytesPerPixel == 3) {                             \
            blit_rows(blit, formula, 3, SDL_FALSE);                            \
        } else if (same_layout(blit->from_format, blit->to_format) &&          \
                   !blit->is_opaque && !blit->full) {                          \
            blit_rows(blit, formula, 4, SDL_TRUE);                             \
        } else {                                                               \
            blit_rows(blit, formula, 4, SDL_FALSE);                            \
        }                                                                      \
    }
#define ENTRY(formula) [formula] = blit_##formula,
SIMD_FORMULAS(BLITTER)

void simd_blit(const SimdBlit *blit)
{
    static void (*const blitters[])(const SimdBlit *) = { SIMD_FORMULAS(ENTRY) };
    blitters[blit->formula](blit);
}

static SDL_bool has_three_bytes_of_colour(const SDL_PixelFormat *format)
{
    return (format->Rmask | format->Gmask | format->Bmask) == RGB_BYTES && format->Gmask == 0xff00;
}

SDL_bool can_simd_blit(const SDL_Surface *from, const SDL_Surface *to)
{
    const Uint8 *a = from->pixels, *b = to->pixels;
    return has_three_bytes_of_colour(from->format) && has_three_bytes_of_colour(to->format) &&
           (a + from->h * from->pitch <= b || b + to->h * to->pitch <= a);
}

SDL_bool same_layout(const SDL_PixelFormat *a, const SDL_PixelFormat *b)
{
    return a->BytesPerPixel == 4 && b->BytesPerPixel == 4 && a->Rmask == b->Rmask;
}
