"""Our changes to the C source of CPython, pygame-ce and SDL."""

from . import drawing_patches
from .device_patches import DEVICES, EVENTS_FILE, VIDEO_FILE
from .edits import Edit, own_file

PYTHON_CONFIG = Edit("Include/pyconfig.h", "", own_file("pyconfig.h"))
PYTHON_HEADERS = (
    PYTHON_CONFIG,
    # Help texts get a data segment of their own, which the smaller variants blank.
    Edit(
        "Include/pymacro.h",
        "#define PyDoc_VAR(name) static const char name[]",
        '#define PyDoc_VAR(name) __attribute__((section("help"))) static const char name[]',
    ),
    # A page gets no signals, so the interpreter need not keep looking for them.
    Edit("Include/internal/pycore_emscripten_signal.h", "#if defined(__EMSCRIPTEN__)", "#if 0"),
    # Browsers give C far less stack than a desktop, each a different amount. Past a depth that all
    # have room for, additions/stack.c measures what is left. The compiler has only the fixed limit.
    Edit("Include/cpython/pystate.h", "Py_C_RECURSION_LIMIT 10000", "Py_C_RECURSION_LIMIT 1500"),
    Edit(
        "Include/internal/pycore_ceval.h",
        "    return tstate->c_recursion_remaining-- < 0;",
        "    return tstate->c_recursion_remaining-- < Py_C_RECURSION_LIMIT - 64;",
    ),
)
PYTHON_EVALUATOR = (
    Edit("Python/generated_cases.c.h", "#if defined(__EMSCRIPTEN__)", "#if 0"),  # Signals again.
    # Now and then, a loop gives the page a turn: see additions/fibers.c.
    Edit(
        "Python/generated_cases.c.h",
        "INSTRUCTION_STATS(JUMP_BACKWARD);",
        "{ extern int loops_until_check; extern void share_time(void);\n"
        "              if (--loops_until_check < 0) share_time(); }",
    ),
    Edit(
        "Python/ceval.c",
        "    if (tstate->recursion_headroom) {\n        if (tstate->c_recursion_remaining < -50) {",
        "    extern int stack_is_low(int depth);\n"
        "    if (tstate->recursion_headroom) {\n        if (0) {",
    ),
    Edit(
        "Python/ceval.c",
        "if (tstate->c_recursion_remaining <= 0) {",
        "if (stack_is_low(Py_C_RECURSION_LIMIT - tstate->c_recursion_remaining)) {",
    ),
)

_MIX = "{ void SDL_MixWhileBusy(void); SDL_MixWhileBusy(); }"  # See additions/busy_audio.h.

PYGAME = (
    *drawing_patches.PYGAME,
    # Images, sounds and fonts load from file objects such as BytesIO, as they do natively.
    Edit("src_c/rwobject.c", "#if __EMSCRIPTEN__", "#if 0"),
    # In a static build pixelcopy borrows other files' functions of these names, which differ.
    Edit("src_c/pixelcopy.c", "#if !defined(BUILD_STATIC)", "#if 1"),
    *(
        Edit("src_c/pixelcopy.c", f"{name}(", f"_pixelcopy{name}(")
        for name in ("_is_swapped", "_validate_view_format", "_view_kind")
    ),
    Edit("src_c/pixelcopy.c", "&surfobj, _view_kind,", "&surfobj, _pixelcopy_view_kind,"),
    # WebAssembly stops at a call with more or fewer arguments than the function declares.
    Edit(
        "src_c/mouse.c",
        "mouse_get_relative_mode(PyObject *self)",
        "mouse_get_relative_mode(PyObject *self, PyObject *_null)",
    ),
    Edit("src_c/color.c", "_color_bytes(pgColorObject *", "_color_bytes(pgColorObject *, void *"),
    Edit("src_c/color.c", "*, void *color)", "*color, void *_null)"),
    Edit(
        "src_c/_sdl2/controller.c",
        "controller_init_func(pgControllerObject *self",
        "controller_init_func(pgControllerObject *self, PyObject *_null",
    ),
    *(
        Edit(f"src_c/{file}.c", f"{start}, PyObject *_null)", f"{start})")
        for file, start in (
            ("window", "window_dealloc(pgWindowObject *self"),
            ("render", "renderer_dealloc(pgRendererObject *self"),
            ("render", "texture_dealloc(pgTextureObject *self"),
        )
    ),
    # Any of the mixer's functions may be what a loop is polling.
    Edit("src_c/mixer.h", "#define MIXER_INIT_CHECK()", f"#define MIXER_INIT_CHECK() {_MIX}"),
    Edit(
        "src_c/mixer.c",
        "    return PyBool_FromLong(Mix_Playing(-1));",
        f"    {_MIX}\n    return PyBool_FromLong(Mix_Playing(-1));",
    ),
    # Freeing a tune waits for its fade, whose end would start a queued tune and free this one too.
    Edit(
        "src_c/music.c",
        "    Py_BEGIN_ALLOW_THREADS;\n    if (current_music",
        "    Py_BEGIN_ALLOW_THREADS;\n    Mix_FreeMusic(queue_music);\n    queue_music = NULL;\n"
        "    if (current_music",
    ),
    # pygame keeps one character for each key, and a phone types a whole word at once. So each
    # event brings its own: see SDL's keyboard below.
    Edit(
        "src_c/event.c",
        "_pg_get_event_unicode(SDL_Event *event)\n{\n",
        "_pg_get_event_unicode(SDL_Event *event)\n{\n    if (event->key.keysym.unused) {\n"
        "        return PyUnicode_FromOrdinal(event->key.keysym.unused);\n    }\n",
    ),
    Edit(
        "src_c/event.c",
        "if (_pg_last_keydown_event.type) {",
        "if (_pg_last_keydown_event.type && !_pg_last_keydown_event.key.keysym.unused) {",
    ),
    # `get_just_pressed` tells what the last pump brought. A page's events come between pumps, so
    # the second half of each array collects them for the next.
    *(
        edit
        for name, size in (
            *((f"{how}_keys", "SDL_NUM_SCANCODES") for how in ("pressed", "released")),
            *((f"{how}_mouse_buttons", "5") for how in ("pressed", "released")),
        )
        for edit in (
            Edit("src_c/event.c", f"{name}[{size}]", f"{name}[2 * {size}]"),
            Edit("src_c/event.c", f"{name}[event->", f"{name}[{size} + event->"),
            Edit(
                "src_c/event.c",
                f"memset({name}, 0, sizeof({name}));",
                f"memcpy({name}, {name} + {size}, {size});\n"
                f"        memset({name} + {size}, 0, {size});",
            ),
        )
    ),
    # `display.quit` must find its module, or the next `init` sets up no event filter.
    Edit(
        "src_c/base.c",
        "        PyObject *modules = PyImport_GetModuleDict();\n\n        PyObject *pmod",
        "        PyState_AddModule(mod, PyModule_GetDef(mod));\n"
        "        PyObject *modules = PyImport_GetModuleDict();\n\n        PyObject *pmod",
    ),
    # These start when first imported, and a variant that does not list them leaves their code out.
    *(
        Edit("src_c/base.c", f'load_submodule("pygame", PyInit_{name}(), "{name}");', "")
        for name in ("_freetype", "_render", "font", "geometry", "gfxdraw", "newbuffer", "system")
    ),
    Edit("src_c/base.c", "    TTF_Init();\n", ""),
    Edit("src_c/font.c", "MODINIT_DEFINE(font)\n{\n", "MODINIT_DEFINE(font)\n{\n    TTF_Init();\n"),
)

_FRAMEBUFFER = "src/video/emscripten/SDL_emscriptenframebuffer.c"
_AUDIO = "src/audio/emscripten/SDL_emscriptenaudio.c"
_CLOSE_AUDIO = "static void EMSCRIPTENAUDIO_CloseDevice(_THIS)\n{\n"
_KEYBOARD = "src/events/SDL_keyboard.c"
SDL = (
    *DEVICES,
    *drawing_patches.SDL,
    # The canvas is a 2D one, so OpenGL could never start.
    *(
        Edit("include/SDL_config_emscripten.h", f"#define SDL_VIDEO_{name} 1", "")
        for name in ("RENDER_OGL_ES2", "OPENGL_ES2", "OPENGL_EGL")
    ),
    # The same channel order as a desktop window, on which the choice of blitter depends.
    Edit(_FRAMEBUFFER, "SDL_PIXELFORMAT_BGR888", "SDL_PIXELFORMAT_RGB888"),
    # SDL's copy to the canvas gives way to ours.
    Edit(_FRAMEBUFFER, "int Emscripten_UpdateWindowFramebuffer(", "static int Replaced("),
    Edit("src/video/emscripten/present.c", "", own_file("present.c")),
    # `set_blocked(None)` turns off 32,000 kinds of user event, and SDL would read two settings
    # from the environment for each, to see whether joysticks and sensors still need polling.
    Edit(
        "src/events/SDL_events.c",
        "#ifndef SDL_JOYSTICK_DISABLED\n        SDL_CalculateShouldUpdateJoysticks(",
        "        if (type >= SDL_USEREVENT) {\n            return current_state;\n        }\n"
        "#ifndef SDL_JOYSTICK_DISABLED\n        SDL_CalculateShouldUpdateJoysticks(",
    ),
    # Sound goes on while the program sleeps, or polls for an event.
    Edit("src/audio/emscripten/busy_audio.h", "", own_file("busy_audio.h")),
    Edit(
        _AUDIO, _CLOSE_AUDIO, f'#include "busy_audio.h"\n{_CLOSE_AUDIO}    output_device = NULL;\n'
    ),
    Edit(
        _AUDIO, "HandleAudioProcess, this);", "MixWhenIdle, this);\n        output_device = this;"
    ),
    Edit(
        "src/timer/unix/SDL_systimer.c",
        "#ifdef __EMSCRIPTEN__\n    if (emscripten_has_asyncify()",
        "#ifdef __EMSCRIPTEN__\n"
        f"    for (double end = emscripten_get_now() + ms; emscripten_get_now() < end;) {_MIX}\n"
        "    return;\n    if (emscripten_has_asyncify()",
    ),
    Edit(
        VIDEO_FILE,
        "PumpEvents(_THIS)\n{\n    /* do nothing. */",
        f"PumpEvents(_THIS)\n{{\n    {_MIX}",
    ),
    # The browser may already have queued a call for sound from a device that is being freed.
    Edit(
        _AUDIO,
        "SDL2.audio.scriptProcessorNode.disconnect();",
        "SDL2.audio.scriptProcessorNode.disconnect();\n"
        "                SDL2.audio.scriptProcessorNode.onaudioprocess = null;",
    ),
    # A key's event carries the character that it types, which the player gives as `charCode`.
    Edit(
        _KEYBOARD,
        "static SDL_Keyboard SDL_keyboard;",
        "static SDL_Keyboard SDL_keyboard;\nUint32 SDL_key_character;",
    ),
    Edit(
        _KEYBOARD,
        "event.key.keysym.sym = keycode;",
        "event.key.keysym.sym = keycode;\n        event.key.keysym.unused = SDL_key_character;"
        "\n        SDL_key_character = 0;",
    ),
    Edit(
        EVENTS_FILE,
        "        prevent_default = SDL_SendKeyboardKeyAndKeycode(",
        "        extern Uint32 SDL_key_character;\n"
        "        SDL_key_character = SDL_IsTextInputActive() ? keyEvent->charCode : 0;\n"
        "        prevent_default = SDL_SendKeyboardKeyAndKeycode(",
    ),
)
