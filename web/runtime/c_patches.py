"""Our changes to the C source of pygame-ce and SDL."""

from .edits import Edit, own_file

_NOT_IN_BROWSER = "#if !defined(__EMSCRIPTEN__)"
_SSE2_CHECK = "SDL_HasSSE2()"

# pygame-ce leaves its SSE2 blitters out of browser builds, but emscripten can translate them to
# WebAssembly SIMD. A browser without SIMD refuses the whole module, so there is nothing to check.
PYGAME = (
    Edit("src_c/alphablit.c", _NOT_IN_BROWSER, "#if 1"),
    Edit("src_c/alphablit.c", _SSE2_CHECK, "1"),
    Edit("src_c/simd_shared.h", _SSE2_CHECK, "1"),
    Edit("src_c/simd_blitters_sse2.c", _SSE2_CHECK, "1"),
    # The same for fills that blend.
    Edit("src_c/surface_fill.c", _NOT_IN_BROWSER, "#if 1"),
    Edit("src_c/simd_surface_fill_sse2.c", _SSE2_CHECK, "1"),
    # Images, sounds and fonts load from file objects such as BytesIO, as they do natively.
    Edit("src_c/rwobject.c", "#if __EMSCRIPTEN__", "#if 0"),
)

_FRAMEBUFFER = "src/video/emscripten/SDL_emscriptenframebuffer.c"
_RLE = "src/video/SDL_RLEaccel.c"
SDL = (
    # The same channel order as a desktop window. A plain SRCALPHA surface then matches the screen,
    # which the SIMD blitters require.
    Edit(_FRAMEBUFFER, "SDL_PIXELFORMAT_BGR888", "SDL_PIXELFORMAT_RGB888"),
    # SDL's copy to the canvas gives way to ours.
    Edit(_FRAMEBUFFER, "int Emscripten_UpdateWindowFramebuffer(", "static int Replaced("),
    Edit("src/video/emscripten/present.c", "", own_file("present.c")),
    Edit("src/video/SDL_fillrect.c", "SDL_HasSSE()", "1"),
    # `set_blocked(None)` turns off 32,000 kinds of user event, and SDL would read two settings
    # from the environment for each, to see whether joysticks and sensors still need polling.
    Edit(
        "src/events/SDL_events.c",
        "#ifndef SDL_JOYSTICK_DISABLED\n        SDL_CalculateShouldUpdateJoysticks(",
        "        if (type >= SDL_USEREVENT) {\n            return current_state;\n        }\n"
        "#ifndef SDL_JOYSTICK_DISABLED\n        SDL_CalculateShouldUpdateJoysticks(",
    ),
    # Sprites are drawn as many short runs of pixels, and a call to memcpy costs more than a run.
    Edit("src/video/copy_run.h", "", own_file("copy_run.h")),
    Edit(_RLE, "#define PIXEL_COPY(", '#include "copy_run.h"\n#define PIXEL_COPY('),
    Edit(_RLE, "SDL_memcpy(to, from, (size_t)(len) * (bpp))", "copy_run(to, from, (len) * (bpp))"),
)
