/* Gives pygame's own blits to simd_blit.c, with the formula that it would use on an x86 desktop. */

#include "simd_blit.h"

static int
plan_alpha_blit(const SDL_BlitInfo *info, SimdBlit *blit)
{
    const int same = same_layout(info->src, info->dst), is_faded = blit->alpha != 255;
    blit->computed = ~0;
    if (!same) {
        blit->formula = info->dst->Amask ? SIMD_REORDERED_ONTO_ALPHA : SIMD_REORDERED_ONTO_OPAQUE;
    }
    else if (info->dst->Amask && (is_faded || info->dst_blend != SDL_BLENDMODE_NONE)) {
        blit->formula = is_faded ? SIMD_FADED_ONTO_ALPHA : SIMD_ALPHA_ONTO_ALPHA;
    }
    else {
        blit->formula = is_faded ? SIMD_FADED_ONTO_OPAQUE : SIMD_ALPHA_ONTO_OPAQUE;
        blit->computed = RGB_BYTES;
        blit->full = is_faded ? FOURTH_BYTE : 0;
    }
    return !blit->is_opaque && info->dst->BytesPerPixel == 4;
}

static int
plan_blend(const SDL_BlitInfo *info, SimdBlit *blit, SimdFormula formula, int with_alpha)
{
    const int same = same_layout(info->src, info->dst), blends = info->src_blend != SDL_BLENDMODE_NONE;
    const int onto_alpha = info->dst->Amask && info->dst_blend != SDL_BLENDMODE_NONE;
    blit->formula = formula;
    if (same && (blends || !with_alpha)) {
        blit->is_opaque = SDL_FALSE;
        blit->kept = with_alpha ? 0 : info->src->Amask | info->dst->Amask;
        blit->computed = ~blit->kept;
    }
    else if (with_alpha && onto_alpha) {
        blit->computed = ~0;
    }
    else if (onto_alpha || !blends) {
        blit->kept = FOURTH_BYTE;
    }
    else {
        blit->full = info->dst->Amask;
    }
    return 1;
}

static int
plan_blit(const SDL_BlitInfo *info, SimdBlit *blit, int flags)
{
    switch (flags) {
        case 0:
            return plan_alpha_blit(info, blit);
        case PYGAME_BLEND_ADD:
        case PYGAME_BLEND_RGBA_ADD:
            return plan_blend(info, blit, SIMD_ADD, flags == PYGAME_BLEND_RGBA_ADD);
        case PYGAME_BLEND_SUB:
        case PYGAME_BLEND_RGBA_SUB:
            return plan_blend(info, blit, SIMD_SUBTRACT, flags == PYGAME_BLEND_RGBA_SUB);
        case PYGAME_BLEND_MULT:
        case PYGAME_BLEND_RGBA_MULT:
            return plan_blend(info, blit, SIMD_MULTIPLY, flags == PYGAME_BLEND_RGBA_MULT);
        case PYGAME_BLEND_MIN:
        case PYGAME_BLEND_RGBA_MIN:
            return plan_blend(info, blit, SIMD_MIN, flags == PYGAME_BLEND_RGBA_MIN);
        case PYGAME_BLEND_MAX:
        case PYGAME_BLEND_RGBA_MAX:
            return plan_blend(info, blit, SIMD_MAX, flags == PYGAME_BLEND_RGBA_MAX);
        case PYGAME_BLEND_PREMULTIPLIED:
            if (info->src_blend == SDL_BLENDMODE_NONE) {
                blit->kept = FOURTH_BYTE;
                return 1;
            }
            return info->src->Amask && same_layout(info->src, info->dst) &&
                   plan_blend(info, blit, SIMD_PREMULTIPLIED, 1);
    }
    return 0;
}

static int
blit_with_simd(SDL_Surface *from, SDL_Surface *to, const SDL_BlitInfo *info, int flags)
{
    SimdBlit blit = {
        SIMD_COPY, info->src, info->dst, info->s_pixels, info->d_pixels, from->pitch, to->pitch,
        info->width, info->height, .alpha = info->src_blanket_alpha, .computed = RGB_BYTES,
        .is_opaque = !info->src->Amask || info->src_blend == SDL_BLENDMODE_NONE,
    };
    return can_simd_blit(from, to) && plan_blit(info, &blit, flags) && (simd_blit(&blit), 1);
}

/* `to` has the size of `from`. */
static int
filter_with_simd(SDL_Surface *from, SDL_Surface *to, SimdFormula formula)
{
    const SimdBlit blit = {
        formula, from->format, to->format, from->pixels, to->pixels, from->pitch, to->pitch,
        from->w, from->h, .computed = ~0,
    };
    return from->format->format == to->format->format && can_simd_blit(from, to) &&
           (simd_blit(&blit), 1);
}
