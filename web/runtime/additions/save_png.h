/* Saves the kind of PNG that libpng does: with a palette, with alpha, or plain RGB. */

enum { COLOR_TYPE_AT = 25, INDEXED = 3, HEADER_AT = 12, HEADER_LENGTH = 13, AFTER_HEADER = 33 };

/* `chunk` is a name of four letters, then the data. */
static int write_chunk(SDL_RWops *dst, const Uint8 *chunk, int length)
{
    return SDL_WriteBE32(dst, length) && SDL_RWwrite(dst, chunk, 4 + length, 1) &&
           SDL_WriteBE32(dst, mz_crc32(MZ_CRC32_INIT, chunk, 4 + length));
}

/* miniz has written the indices as shades of grey. */
static int write_with_palette(SDL_RWops *dst, Uint8 *png, size_t size, const SDL_Palette *palette)
{
    Uint8 colors[4 + 3 * 256] = "PLTE", alphas[4 + 256] = "tRNS";
    int clear = 0;

    for (int i = 0; i < palette->ncolors; i++) {
        SDL_memcpy(colors + 4 + 3 * i, &palette->colors[i], 3);
        if ((alphas[4 + i] = palette->colors[i].a) != SDL_ALPHA_OPAQUE) {
            clear = i + 1;
        }
    }
    png[COLOR_TYPE_AT] = INDEXED;
    return SDL_RWwrite(dst, png, 8, 1) && write_chunk(dst, png + HEADER_AT, HEADER_LENGTH) &&
           write_chunk(dst, colors, 3 * palette->ncolors) &&
           (!clear || write_chunk(dst, alphas, clear)) &&
           SDL_RWwrite(dst, png + AFTER_HEADER, size - AFTER_HEADER, 1);
}

static int IMG_SavePNG_RW_miniz(SDL_Surface *surface, SDL_RWops *dst)
{
    int indexed = surface->format->format == SDL_PIXELFORMAT_INDEX8, written;
    Uint32 format = surface->format->Amask ? SDL_PIXELFORMAT_RGBA32 : SDL_PIXELFORMAT_RGB24;
    SDL_Surface *source = indexed ? surface : SDL_ConvertSurfaceFormat(surface, format, 0);
    size_t size;
    Uint8 *png;

    if (!source || SDL_LockSurface(source) < 0) {
        return -1;
    }
    png = tdefl_write_image_to_png_file_in_memory(source->pixels, source->w, source->h,
                                                  source->format->BytesPerPixel, source->pitch, &size);
    SDL_UnlockSurface(source);
    if (!indexed) {
        SDL_FreeSurface(source);
    }
    if (!png) {
        return IMG_SetError("Failed to convert and save image");
    }
    written = indexed ? write_with_palette(dst, png, size, surface->format->palette)
                      : SDL_RWwrite(dst, png, size, 1);
    mz_free(png);
    return written ? 0 : -1;
}
