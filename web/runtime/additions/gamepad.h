/* A gamepad with the browser's standard mapping becomes the Xbox 360 controller of pygame's
 * documentation: its D-pad is a hat and its triggers are axes. Part of SDL_sysjoystick.c. */

#define IS_STANDARD(pad) (SDL_strcmp((pad)->mapping, "standard") == 0)

static const Uint8 STANDARD_BUTTONS[] = { 0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 16 };

static void describe(SDL_Joystick *joystick, const SDL_joylist_item *item)
{
    joystick->nhats = IS_STANDARD(item);
    joystick->naxes = IS_STANDARD(item) ? 6 : item->naxes;
    joystick->nbuttons = IS_STANDARD(item) ? SDL_arraysize(STANDARD_BUTTONS) : item->nbuttons;
}

/* SDL drops what has not changed. */
static void send_state(SDL_Joystick *joystick, const EmscriptenGamepadEvent *pad)
{
    const SDL_bool standard = joystick->nhats;
    const double *stick = pad->axis, *pull = pad->analogButton;
    const double axes[] = { stick[0], stick[1], 2 * pull[6] - 1, stick[2], stick[3], 2 * pull[7] - 1 };
    const EM_BOOL *down = pad->digitalButton;

    for (int i = 0; i < joystick->nbuttons; i++) {
        SDL_PrivateJoystickButton(joystick, i, down[standard ? STANDARD_BUTTONS[i] : i]);
    }
    for (int i = 0; i < joystick->naxes; i++) {
        SDL_PrivateJoystickAxis(joystick, i, (Sint16)(32767 * (standard ? axes : stick)[i]));
    }
    if (standard) {
        SDL_PrivateJoystickHat(joystick, 0, down[12] * SDL_HAT_UP | down[13] * SDL_HAT_DOWN |
                                            down[14] * SDL_HAT_LEFT | down[15] * SDL_HAT_RIGHT);
    }
}

/* SDL ends it by asking for no strength. Five seconds are the most that a browser allows. */
EM_JS(int, rumble, (int index, double strongMagnitude, double weakMagnitude), {
    const motors = navigator.getGamepads()[index]?.vibrationActuator;
    motors?.playEffect("dual-rumble", { duration: 5000, strongMagnitude, weakMagnitude }).catch(() => {});
    return Boolean(motors);
});
