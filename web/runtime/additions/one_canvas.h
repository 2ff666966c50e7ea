/* A page has one canvas, and a program may have several windows, if only while one replaces
 * another. The largest has the canvas and the input. Part of SDL_emscriptenvideo.c. */

static SDL_Window *shown;

/* Call this when a window has been made or resized, and before `closing` is freed. */
static void show_largest(_THIS, SDL_Window *closing)
{
    SDL_Window *before = shown;
    shown = NULL;
    for (SDL_Window *each = _this->windows; each; each = each->next) { /* newest first */
        if (each != closing && each->driverdata &&
            (!shown || each->w * each->h > shown->w * shown->h)) {
            shown = each;
        }
    }
    emscripten_set_canvas_element_size("#canvas", shown ? shown->w : 0, shown ? shown->h : 0);
    if (before && before != shown) {
        Emscripten_UnregisterEventHandlers(before->driverdata);
    }
    if (shown && shown != before) {
        SDL_SetMouseFocus(shown);
        SDL_SetKeyboardFocus(shown);
        Emscripten_RegisterEventHandlers(shown->driverdata);
    }
}

static int update_if_shown(_THIS, SDL_Window *window, const SDL_Rect *rects, int count)
{
    return window == shown ? Emscripten_UpdateWindowFramebuffer(_this, window, rects, count) : 0;
}

/* Some programs draw only when told to. */
static void expose(_THIS, SDL_Window *window)
{
    SDL_SendWindowEvent(window, SDL_WINDOWEVENT_EXPOSED, 0, 0);
}
