/* Gives SDL's blits to simd_blit.c, with the formula that SDL would use on an x86 desktop. */

#include "simd_blit.h"

static SDL_bool plan_simd_blit(const SDL_BlitInfo *info, SimdBlit *blit)
{
    const SDL_PixelFormat *from = info->src_fmt, *to = info->dst_fmt;
    const SDL_bool same = same_layout(from, to), has_key = !!(info->flags & SDL_COPY_COLORKEY);
    *blit = (SimdBlit){
        SIMD_COPY, from, to, info->src, info->dst, info->src_pitch, info->dst_pitch,
        info->dst_w, info->dst_h, .alpha = info->a, .is_opaque = !from->Amask,
        .has_key = has_key, .key = info->colorkey, .computed = RGB_BYTES | to->Amask,
    };
    switch (info->flags & ~(SDL_COPY_RLE_MASK | SDL_COPY_COLORKEY)) {
    case 0:
        blit->formula = has_key ? SIMD_COPY_KEYED : SIMD_COPY;
        blit->kept = has_key || same ? 0 : ~blit->computed;
        return SDL_TRUE;
    case SDL_COPY_BLEND:
        if (!from->Amask || has_key) {
            blit->formula = SIMD_SDL_SLOW_ALPHA;
            return !!from->Amask;
        }
        blit->formula = same ? SIMD_SDL_ALPHA : SIMD_SDL_ANY_ALPHA;
        blit->computed = ~0;
        return same || to->BytesPerPixel == 3;
    case SDL_COPY_BLEND | SDL_COPY_MODULATE_ALPHA:
        if (from->Amask || has_key || !same) {
            blit->formula = from->Amask ? SIMD_SDL_SLOW_ALPHA : SIMD_SDL_ANY_ALPHA;
            return from->Amask || info->a;
        }
        blit->formula = SIMD_SDL_FADE;
        blit->computed = RGB_BYTES;
        blit->kept = info->a == 128 ? 0 : FOURTH_BYTE;
        blit->full = to->Amask;
        return SDL_TRUE;
    }
    return SDL_FALSE;
}

static void run_blit(SDL_BlitFunc usual, SDL_Surface *from, SDL_Surface *to)
{
    SimdBlit blit;
    if (usual != SDL_BlitCopy && can_simd_blit(from, to) && plan_simd_blit(&from->map->info, &blit)) {
        simd_blit(&blit);
    } else {
        usual(&from->map->info);
    }
}
