/* SDL's joystick driver. A pad has the layout that pygame-ce's docs give for an Xbox 360 controller. */
#include "SDL_internal.h"
#include "SDL_joystick.h"
#include "joystick/SDL_joystick_c.h"
#include "joystick/SDL_sysjoystick.h"

#include "host.h"

#define PLACES 8

/* The Gamepad API's standard layout. */
enum { LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, WEB_AXES };
enum { A, B, X, Y, LB, RB, LT, RT, BACK, START, LS, RS, UP, DOWN, LEFT, RIGHT, GUIDE, WEB_BUTTONS };
static const int BUTTONS[] = {A, B, X, Y, LB, RB, BACK, START, LS, RS, GUIDE};
#define AXES 6

typedef struct {
    int serial;
    SDL_JoystickID id;
    float axes[WEB_AXES], buttons[WEB_BUTTONS];
    char name[128];
} Pad;

static Pad pads[PLACES];

static void detect(void) {
    for (Pad *pad = pads; pad < pads + PLACES; pad++) {
        const int serial =
            host_readPad(pad - pads, pad->axes, pad->buttons, pad->name, sizeof pad->name);
        if (pad->serial && serial != pad->serial) {
            pad->serial = 0;
            SDL_PrivateJoystickRemoved(pad->id);
        }
        if (serial != pad->serial) {
            pad->serial = serial;
            SDL_PrivateJoystickAdded(pad->id = SDL_GetNextJoystickInstanceID());
        }
    }
}

static int init(void) { return detect(), 0; }

static void quit(void) { SDL_zeroa(pads); }

static Pad *pad_at(int index) {
    for (Pad *pad = pads; pad < pads + PLACES; pad++) {
        if (pad->serial && !index--) {
            return pad;
        }
    }
    return NULL;
}

static int count(void) {
    int index = 0;
    while (pad_at(index)) {
        index++;
    }
    return index;
}

static const char *name_of(int index) { return pad_at(index)->name; }

static SDL_JoystickGUID guid_of(int index) { return SDL_CreateJoystickGUIDForName(name_of(index)); }

static SDL_JoystickID id_of(int index) { return pad_at(index)->id; }

static int open_pad(SDL_Joystick *joystick, int index) {
    joystick->hwdata = (void *)pad_at(index);
    joystick->instance_id = id_of(index);
    joystick->naxes = AXES;
    joystick->nbuttons = SDL_arraysize(BUTTONS);
    joystick->nhats = 1;
    return 0;
}

static Pad *pad_of(SDL_Joystick *joystick) {
    Pad *pad = (Pad *)joystick->hwdata;
    return pad->serial && pad->id == joystick->instance_id ? pad : NULL;
}

static void update(SDL_Joystick *joystick) {
    Pad *pad = pad_of(joystick);
    if (!pad || !host_readPad(pad - pads, pad->axes, pad->buttons, pad->name, sizeof pad->name)) {
        return;
    }
    const float *const held = pad->buttons;
    const float axes[AXES] = {pad->axes[LEFT_X],  pad->axes[LEFT_Y],  2 * held[LT] - 1,
                              pad->axes[RIGHT_X], pad->axes[RIGHT_Y], 2 * held[RT] - 1};
    for (int axis = 0; axis < AXES; axis++) {
        SDL_PrivateJoystickAxis(joystick, axis, SDL_clamp(axes[axis] * 32768, -32768, 32767));
    }
    for (int button = 0; button < joystick->nbuttons; button++) {
        SDL_PrivateJoystickButton(joystick, button, held[BUTTONS[button]] > 0.5f);
    }
    SDL_PrivateJoystickHat(joystick, 0,
                           (held[UP] > 0.5f) * SDL_HAT_UP | (held[DOWN] > 0.5f) * SDL_HAT_DOWN |
                               (held[LEFT] > 0.5f) * SDL_HAT_LEFT |
                               (held[RIGHT] > 0.5f) * SDL_HAT_RIGHT);
}

static int rumble(SDL_Joystick *joystick, Uint16 low, Uint16 high) {
    const Pad *pad = pad_of(joystick);
    return pad && host_rumble(pad - pads, low / 65535.0, high / 65535.0) ? 0 : SDL_Unsupported();
}

static SDL_bool mapping_of(int index, SDL_GamepadMapping *out) {
#define BUTTON(number) {EMappingKind_Button, number}
#define AXIS(number) {EMappingKind_Axis, number}
#define HAT(direction) {EMappingKind_Hat, SDL_HAT_##direction}
    *out = (SDL_GamepadMapping){
        .a = BUTTON(0), .b = BUTTON(1), .x = BUTTON(2), .y = BUTTON(3),
        .leftshoulder = BUTTON(4), .rightshoulder = BUTTON(5), .back = BUTTON(6),
        .start = BUTTON(7), .leftstick = BUTTON(8), .rightstick = BUTTON(9), .guide = BUTTON(10),
        .leftx = AXIS(0), .lefty = AXIS(1), .lefttrigger = AXIS(2),
        .rightx = AXIS(3), .righty = AXIS(4), .righttrigger = AXIS(5),
        .dpup = HAT(UP), .dpdown = HAT(DOWN), .dpleft = HAT(LEFT), .dpright = HAT(RIGHT)};
    return SDL_TRUE;
}

static const char *no_path(int index) { return NULL; }
static int no_number(int index) { return -1; }
static void set_player(int index, int player) {}
static void close_pad(SDL_Joystick *joystick) {}
static Uint32 capabilities(SDL_Joystick *joystick) { return SDL_JOYCAP_RUMBLE; }
static int no_triggers(SDL_Joystick *joystick, Uint16 l, Uint16 r) { return SDL_Unsupported(); }
static int no_light(SDL_Joystick *joystick, Uint8 r, Uint8 g, Uint8 b) { return SDL_Unsupported(); }
static int no_effect(SDL_Joystick *joystick, const void *data, int n) { return SDL_Unsupported(); }
static int no_sensors(SDL_Joystick *joystick, SDL_bool enabled) { return SDL_Unsupported(); }

SDL_JoystickDriver SDL_EMSCRIPTEN_JoystickDriver = {
    .Init = init, .GetCount = count, .Detect = detect, .GetDeviceName = name_of,
    .GetDevicePath = no_path, .GetDeviceSteamVirtualGamepadSlot = no_number,
    .GetDevicePlayerIndex = no_number, .SetDevicePlayerIndex = set_player,
    .GetDeviceGUID = guid_of, .GetDeviceInstanceID = id_of, .Open = open_pad, .Rumble = rumble,
    .RumbleTriggers = no_triggers, .GetCapabilities = capabilities, .SetLED = no_light,
    .SendEffect = no_effect, .SetSensorsEnabled = no_sensors, .Update = update,
    .Close = close_pad, .Quit = quit, .GetGamepadMapping = mapping_of};
