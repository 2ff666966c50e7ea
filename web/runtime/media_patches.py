"""Our changes to SDL_image, SDL_mixer and FreeType, so that files load as on a desktop."""

from .edits import Edit, own_file

_STB = "src/stb_image.h"
SDL_IMAGE = (
    # Nothing is ever among the pictures that emscripten has the browser decode.
    Edit("src/IMG.c", "#ifdef __EMSCRIPTEN__", "#if 0"),
    Edit("src/IMG.c", "#if __EMSCRIPTEN__", "#if 0"),
    # As from libpng, a PNG keeps its palette's length, and its one clear colour as a colour key.
    Edit(_STB, "pal_len = c.length / 3;", "png_colors = pal_len = c.length / 3;"),
    Edit(
        _STB,
        "               has_trans = 1;\n",
        "               if (s->img_n == 3) {\n"
        "                  for (k = png_key = 0; k < 3; ++k)\n"
        "                     png_key |= (stbi__get16be(s) & 255) << 8 * k;\n"
        "                  break;\n"
        "               }\n"
        "               has_trans = 1;\n",
    ),
    Edit(
        "src/IMG_stb.c",
        '#include "stb_image.h"',
        'static int png_colors, png_key;\n#include "stb_image.h"',
    ),
    Edit("src/IMG_stb.c", "    /* Load the image data */\n", "    png_key = -1;\n"),
    Edit(
        "src/IMG_stb.c",
        "    }\n    return surface;",
        "    } else if (png_key >= 0) {\n"
        "        SDL_SetColorKey(surface, SDL_TRUE, png_key);\n"
        "    } else if (use_palette && surface->format->palette) {\n"
        "        surface->format->palette->ncolors = png_colors;\n"
        "    }\n    return surface;",
    ),
    # As from libjpeg, a grey JPEG has three channels.
    Edit(
        "src/IMG_stb.c",
        "STBI_default\n        );",
        "3 * (magic[0] == 0xFF)\n        );\n        format = magic[0] == 0xFF ? 3 : format;",
    ),
    # miniz would save the bytes between one row and the next, which spoils the file.
    Edit("src/miniz.h", "* bpl, bpl, ", "* bpl, w * num_chans, "),
    # A saved PNG has a palette or alpha only if the surface has.
    Edit("src/save_png.h", "", own_file("save_png.h")),
    Edit(
        "src/IMG_png.c",
        "static int IMG_SavePNG_RW_miniz(",
        '#include "save_png.h"\nstatic int Replaced(',
    ),
)

_WAV = "src/codecs/music_wav.c"
SDL_MIXER = (
    # The build puts a silent WAV in the place of a MIDI file.
    Edit(
        "src/music.c",
        "    if (type == MUS_NONE) {\n        if ((type = detect",
        "    if (type == MUS_NONE || type == MUS_MID) {\n        if ((type = detect",
    ),
    # SDL decodes ADPCM, though only a whole file at once. Music can then be played from memory.
    Edit(_WAV, "    Uint8 *buffer;\n", "    Uint8 *buffer, *decoded;\n"),
    Edit(_WAV, "    SDL_free(music);\n", "    SDL_free(music->decoded);\n    SDL_free(music);\n"),
    Edit(
        _WAV,
        "        loaded = LoadWAVMusic(music);\n",
        """\
        Sint64 start = SDL_RWtell(src) - sizeof(magic);
        Uint32 length;
        loaded = LoadWAVMusic(music);
        if (!loaded && SDL_RWseek(src, start, RW_SEEK_SET) >= 0 &&
            SDL_LoadWAV_RW(src, 0, &music->spec, &music->decoded, &length) &&
            (music->src = SDL_RWFromConstMem(music->decoded, length))) {
            if (freesrc) {
                SDL_RWclose(src);
            }
            freesrc = loaded = SDL_TRUE;
            music->decode = fetch_pcm;
            music->start = 0;
            music->stop = length;
            music->samplesize = music->spec.channels * SDL_AUDIO_BITSIZE(music->spec.format) / 8;
            music->spec.size = music->samplesize * music->spec.samples;
        }
""",
    ),
)

# FreeType 2.14, which desktop pygame-ce has, hints more fonts itself. pygame's default is one.
FREETYPE = (
    Edit("src/base/ftobjs.c", "ttface->max_profile.maxSizeOfInstructions == 0 &&", ""),
    Edit("src/base/ftobjs.c", "ttface->cvt_program_size == 0", "ttface->cvt_program_size <= 7"),
)
