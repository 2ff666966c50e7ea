"""Our changes to SDL that give a page a desktop's mouse, gamepads, windows and lock keys."""

from .edits import Edit, own_file

EVENTS_FILE = "src/video/emscripten/SDL_emscriptenevents.c"
_MOUSE = "src/video/emscripten/SDL_emscriptenmouse.c"
VIDEO_FILE = "src/video/emscripten/SDL_emscriptenvideo.c"
_JOYSTICK = "src/joystick/emscripten/SDL_sysjoystick.c"


def _before(file: str, old: str, new: str) -> Edit:
    return Edit(file, old, f"{new}\n{old}")


def _starting(file: str, signature_end: str, new: str) -> Edit:
    """`new` becomes the first line of a function."""
    return Edit(file, f"{signature_end}\n{{\n", f"{signature_end}\n{{\n    {new}\n")


_MOUSE_LOOK = (
    Edit("src/video/emscripten/pointer.h", "", own_file("pointer.h")),
    _before(
        EVENTS_FILE, "static EM_BOOL Emscripten_HandlePointerLockChange(", '#include "pointer.h"'
    ),
    _before(
        EVENTS_FILE,
        "    /* rescale (in case canvas is being scaled)*/\n    double client_w, client_h, xscale",
        "    if (send_distance(window_data, eventType, mouseEvent)) return 0;",
    ),
    Edit(
        EVENTS_FILE,
        "if (!isPointerLocked) {",
        "if (!isPointerLocked && !send_distance(window_data, eventType, mouseEvent)) {",
    ),
    Edit(EVENTS_FILE, "SDL_GetMouse()->relative_mode &&", "is_mouse_look() &&"),
    Edit(
        EVENTS_FILE, "emscripten_request_pointerlock(window_data->canvas_id, 0)", "lock_pointer(1)"
    ),
    _before(
        _MOUSE,
        "void Emscripten_InitMouse(void)",
        "void Emscripten_WarpPointer(SDL_Window *, int, int);\n"
        "int Emscripten_LockPointer(SDL_bool);",
    ),
    Edit(_MOUSE, "= Emscripten_WarpMouse;", "= Emscripten_WarpPointer;"),
    Edit(_MOUSE, "= Emscripten_SetRelativeMouseMode;", "= Emscripten_LockPointer;"),
    _starting(
        _MOUSE,
        "Emscripten_ShowCursor(SDL_Cursor *cursor)",
        "void Emscripten_CursorShown(void);\n"
        "    if (SDL_GetMouse()->cursor_shown) Emscripten_CursorShown();",
    ),
)
_GAMEPADS = (
    Edit("src/joystick/emscripten/gamepad.h", "", own_file("gamepad.h")),
    _before(_JOYSTICK, "static SDL_joylist_item *SDL_joylist = NULL;", '#include "gamepad.h"'),
    # Games choose their buttons' numbers by the name.
    Edit(
        _JOYSTICK,
        "NULL, gamepadEvent->id)",
        'NULL, IS_STANDARD(gamepadEvent) ? "Xbox 360 Controller" : gamepadEvent->id)',
    ),
    Edit(_JOYSTICK, "joystick->naxes = item->naxes;", "describe(joystick, item);"),
    Edit(_JOYSTICK, "Event gamepadState;\n    SDL_joy", "Event gamepadState = { 0 };\n    SDL_joy"),
    Edit(
        _JOYSTICK,
        "if (gamepadState.timestamp == 0 || gamepadState.timestamp != item->timestamp) {",
        "send_state(joystick, &gamepadState);\n            if (0) {",
    ),
    _starting(
        _JOYSTICK,
        "Uint16 high_frequency_rumble)",
        "SDL_joylist_item *item = (SDL_joylist_item *)joystick->hwdata;\n    if (item && "
        "rumble(item->index, low_frequency_rumble / 65535., high_frequency_rumble / 65535.))\n"
        "        return 0;",
    ),
    Edit(
        "src/joystick/SDL_gamecontrollerdb.h",
        '"default,Standard Gamepad,',
        '"default,Xbox 360 Controller,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,'
        "start:b7,leftstick:b8,rightstick:b9,guide:b10,leftx:a0,lefty:a1,lefttrigger:a2,rightx:a3,"
        'righty:a4,righttrigger:a5,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,", // "',
    ),
)
_WINDOWS = (
    Edit("src/video/emscripten/one_canvas.h", "", own_file("one_canvas.h")),
    _before(VIDEO_FILE, "static void Emscripten_DeleteDevice(", '#include "one_canvas.h"'),
    Edit(
        VIDEO_FILE,
        "= Emscripten_UpdateWindowFramebuffer;",
        "= update_if_shown;\n    device->ShowWindow = expose;",
    ),
    Edit(
        VIDEO_FILE,
        "    SDL_SetMouseFocus(window);\n    SDL_SetKeyboardFocus(window);\n\n"
        "    Emscripten_RegisterEventHandlers(wdata);",
        "    show_largest(_this, NULL);",
    ),
    _starting(
        VIDEO_FILE,
        "SetWindowSize(_THIS, SDL_Window *window)",
        "show_largest(_this, NULL);\n    return;",
    ),
    Edit(VIDEO_FILE, "Emscripten_UnregisterEventHandlers(data);", "show_largest(_this, window);"),
    Edit(VIDEO_FILE, "emscripten_set_canvas_element_size(data->canvas_id, 0, 0);", ""),
    # The page scales the picture to any size of window or screen, so SDL's stays as it was made.
    *(Edit(file, "& SDL_WINDOW_RESIZABLE", "& 0") for file in (VIDEO_FILE, EVENTS_FILE)),
    *(Edit(file, "& SDL_WINDOW_ALLOW_HIGHDPI", "& 0") for file in (VIDEO_FILE, EVENTS_FILE)),
    Edit(VIDEO_FILE, "    device->SetWindowFullscreen = Emscripten_SetWindowFullscreen;\n", ""),
    _before(
        "src/video/SDL_video.c",
        "    /* if we are in the process of hiding don't go back to fullscreen */",
        "    return 0;",
    ),
    # The desktop is the box that holds the canvas.
    Edit(
        VIDEO_FILE,
        "    mode.refresh_rate = 0;",
        "    mode.w = EM_ASM_INT(return Module.canvas.parentElement?.clientWidth) ?: mode.w;\n"
        "    mode.h = EM_ASM_INT(return Module.canvas.parentElement?.clientHeight) ?: mode.h;\n"
        "    mode.refresh_rate = 60;",
    ),
)
# Caps Lock and Num Lock may have been set before the page had the keyboard. While one of those keys
# is itself going down or up, systems disagree about its state.
_LOCK_KEYS = _before(
    EVENTS_FILE,
    "    if (scancode != SDL_SCANCODE_UNKNOWN) {\n",
    "    if (scancode != SDL_SCANCODE_CAPSLOCK && scancode != SDL_SCANCODE_NUMLOCKCLEAR) {\n"
    + "".join(
        f'        SDL_ToggleModState(KMOD_{mod}, EM_ASM_INT(return event.getModifierState("{key}"'
        ")));\n"
        for mod, key in (("CAPS", "CapsLock"), ("NUM", "NumLock"))
    )
    + "    }",
)
DEVICES = (*_MOUSE_LOOK, *_GAMEPADS, *_WINDOWS, _LOCK_KEYS)
