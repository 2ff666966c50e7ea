/* Mouse look. Part of SDL_emscriptenevents.c.
 *
 * A page cannot move the mouse pointer. So after `mouse.set_pos`, and in relative mode, SDL is told
 * how far the pointer went and not where it is. Pointer lock keeps it from leaving the picture. */

#define WARP_LASTS_MS 250 /* Then clicks must land under the real pointer again. */
#define RECENTRING_MS 1000

static double warped_ms = -RECENTRING_MS;
static SDL_bool recentring; /* The game keeps putting a hidden pointer back. */
static SDL_bool astray;     /* SDL's pointer is not where the real one is. */

/* A browser may refuse, as it does with no recent key or click. The next click asks again. */
EM_JS(void, lock_pointer, (int wanted), {
    if (!wanted) document.exitPointerLock?.();
    else if (navigator.userActivation?.isActive) Module.canvas.requestPointerLock?.()?.catch(() => {});
});

static SDL_bool is_mouse_look(void)
{
    return SDL_GetMouse()->relative_mode || recentring;
}

int Emscripten_LockPointer(SDL_bool relative_mode)
{
    lock_pointer(relative_mode || recentring);
    return 0;
}

void Emscripten_CursorShown(void)
{
    if (recentring) {
        recentring = SDL_FALSE;
        lock_pointer(SDL_GetMouse()->relative_mode);
    }
}

void Emscripten_WarpPointer(SDL_Window *window, int x, int y)
{
    const double now_ms = emscripten_get_now();
    if (!recentring && !SDL_GetMouse()->cursor_shown && now_ms - warped_ms < RECENTRING_MS) {
        recentring = SDL_TRUE;
        lock_pointer(SDL_TRUE);
    }
    warped_ms = now_ms;
    astray = SDL_TRUE;
    SDL_SendMouseMotion(window, 0, 0, x, y);
}

/* Returns whether it has told SDL. If not, SDL is to be told where the pointer is. */
static SDL_bool send_distance(SDL_WindowData *data, int type, const EmscriptenMouseEvent *event)
{
    static int last_x, last_y;
    static SDL_bool inside;

    SDL_Mouse *mouse = SDL_GetMouse();
    const SDL_bool moved = inside && type == EMSCRIPTEN_EVENT_MOUSEMOVE;
    const int x = data->has_pointer_lock ? event->movementX : moved * (event->clientX - last_x);
    const int y = data->has_pointer_lock ? event->movementY : moved * (event->clientY - last_y);
    last_x = event->clientX;
    last_y = event->clientY;
    inside = type != EMSCRIPTEN_EVENT_MOUSELEAVE;

    if (data->has_pointer_lock || mouse->relative_mode ||
        emscripten_get_now() - warped_ms < WARP_LASTS_MS) {
        astray = SDL_TRUE;
        SDL_SendMouseMotion(data->window, 0, 1, x, y);
        return SDL_TRUE;
    }
    if (astray) {
        mouse->has_position = SDL_FALSE; /* The jump back to the real pointer is no movement. */
    }
    astray = SDL_FALSE;
    return SDL_FALSE;
}
