/* Turns the events that events.js has queued into SDL's, and shows SDL's cursor. */
#include "SDL_internal.h"
#include "events/SDL_events_c.h"

#include "host.h"
#include "input.h"

#define TOUCH_DEVICE 1
/* Types each character that no known key does. */
#define SPARE_KEY SDL_SCANCODE_INTERNATIONAL9

/* In the order of SDL_SystemCursor. */
static const char *const CSS_CURSORS[] = {
    "default",     "text",      "wait",      "crosshair", "progress",    "nwse-resize",
    "nesw-resize", "ew-resize", "ns-resize", "move",      "not-allowed", "pointer"};

typedef struct {
    SDL_Cursor base;
    const char *css_name;
    SDL_Surface *image;
    int hot_x, hot_y;
} Cursor;

static SDL_Window *target;
/* A page cannot move the real pointer, so once a game has moved SDL's, that goes by the real one's
 * steps. A cursor that can be seen takes it back, unless the game moves it after every step. */
static int is_steered, first_step_frame;

static int is_mouse_look(void) {
    return SDL_GetRelativeMouseMode() || (is_steered && !SDL_GetMouse()->cursor_shown);
}

static SDL_Cursor *create_system_cursor(SDL_SystemCursor id) {
    Cursor *cursor = (unsigned)id < SDL_arraysize(CSS_CURSORS) ? SDL_calloc(1, sizeof *cursor) : 0;
    if (!cursor) {
        SDL_SetError("Could not make system cursor %d", id);
        return NULL;
    }
    cursor->css_name = CSS_CURSORS[id];
    return &cursor->base;
}

static SDL_Cursor *create_cursor(SDL_Surface *surface, int hot_x, int hot_y) {
    Cursor *cursor = (Cursor *)create_system_cursor(SDL_SYSTEM_CURSOR_ARROW);
    if (cursor) {
        cursor->image = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
        cursor->hot_x = hot_x;
        cursor->hot_y = hot_y;
    }
    return (SDL_Cursor *)cursor;
}

static int show_cursor(SDL_Cursor *base) {
    const Cursor *cursor = (Cursor *)base;
    if (cursor && cursor->image) {
        const SDL_Surface *image = cursor->image;
        host_setCursorImage(image->pixels, image->w, image->h, cursor->hot_x, cursor->hot_y);
    } else {
        host_setCursor(cursor ? cursor->css_name : "none");
    }
    host_lockPointer(is_mouse_look());
    return 0;
}

static void free_cursor(SDL_Cursor *cursor) {
    SDL_FreeSurface(((Cursor *)cursor)->image);
    SDL_free(cursor);
}

/* SDL shows or hides the cursor next, which settles the lock. */
static int set_relative_mode(SDL_bool enabled) { return 0; }

static void warp(SDL_Window *window, int x, int y) {
    const SDL_Mouse *mouse = SDL_GetMouse();
    is_steered |= x != mouse->x || y != mouse->y;
    first_step_frame = 0;
    host_lockPointer(is_mouse_look());
    SDL_SendMouseMotion(window, 0, 0, x, y);
}

void input_init(void) {
    SDL_Mouse *mouse = SDL_GetMouse();
    mouse->CreateCursor = create_cursor;
    mouse->CreateSystemCursor = create_system_cursor;
    mouse->ShowCursor = show_cursor;
    mouse->FreeCursor = free_cursor;
    mouse->SetRelativeMouseMode = set_relative_mode;
    mouse->WarpMouse = warp;
    is_steered = 0;
    SDL_SetDefaultCursor(create_system_cursor(SDL_SYSTEM_CURSOR_ARROW));
}

void EXPORTED(input_focus)(int focused) { SDL_SetKeyboardFocus(focused ? target : NULL); }

void input_attach(SDL_Window *window) {
    target = window;
    SDL_SetMouseFocus(window);
    input_focus(host_hasFocus());
}

void input_detach(SDL_Window *window) {
    if (target == window) {
        target = NULL;
    }
}

void EXPORTED(input_visible)(int visible) {
    SDL_SendWindowEvent(target, visible ? SDL_WINDOWEVENT_SHOWN : SDL_WINDOWEVENT_HIDDEN, 0, 0);
}

void EXPORTED(input_quit)(void) {
    SDL_SendWindowEvent(target, SDL_WINDOWEVENT_CLOSE, 0, 0); /* The last window sends QUIT. */
}

/* A page cannot ask for the keyboard's layout, so each key is learnt as it is pressed. */
static void learn_key(SDL_Scancode scancode, SDL_Keycode keycode) {
    const SDL_Keycode displaced = SDL_GetKeyFromScancode(scancode);
    if (keycode && keycode != displaced) {
        const SDL_Scancode former = SDL_GetScancodeFromKey(keycode);
        if (former) {
            SDL_SetKeymap(former, &displaced, 1, SDL_FALSE);
        }
        SDL_SetKeymap(scancode, &keycode, 1, SDL_FALSE);
    }
}

void EXPORTED(input_key)(int down, int scancode, int keycode) {
    if (down) {
        input_focus(1);
        learn_key(scancode, keycode);
    }
    SDL_SendKeyboardKey(down ? SDL_PRESSED : SDL_RELEASED, scancode);
}

void EXPORTED(input_release_keys)(void) { SDL_ResetKeyboard(); }

void EXPORTED(input_text)(const char *text) { SDL_SendKeyboardText(text); }

void EXPORTED(input_editing)(const char *text, int length) { SDL_SendEditingText(text, length, 0); }

/* A character that came with no key is given one, for the games that read KEYDOWN's `unicode`. */
void EXPORTED(input_stroke)(int code_point) {
    const SDL_Keycode keycode = code_point < 128 ? SDL_tolower(code_point) : code_point;
    const SDL_Scancode scancode = SDL_GetScancodeFromKey(keycode) ?: SPARE_KEY;
    char text[5];
    *SDL_UCS4ToUTF8(code_point, text) = '\0';
    input_key(1, scancode, keycode);
    SDL_SendKeyboardText(text);
    input_key(0, scancode, keycode);
}

void EXPORTED(input_motion)(int x, int y, int dx, int dy) {
    if (is_steered && !is_mouse_look() && (dx || dy)) {
        first_step_frame = first_step_frame ?: host_frameNumber();
        is_steered = first_step_frame == host_frameNumber();
    }
    if (target && (is_steered || SDL_GetRelativeMouseMode())) {
        SDL_SendMouseMotion(target, 0, 1, dx, dy);
    } else if (target) {
        SDL_SendMouseMotion(target, 0, 0, x, y);
    }
}

void EXPORTED(input_button)(int down, int button) {
    SDL_SendMouseButton(target, 0, down ? SDL_PRESSED : SDL_RELEASED, button);
}

void EXPORTED(input_leave)(void) { SDL_SetMouseFocus(NULL); }

void EXPORTED(input_wheel)(float x, float y) {
    SDL_SendMouseWheel(target, 0, x, y, SDL_MOUSEWHEEL_NORMAL);
}

/* `x` and `y` run from 0 to 1 across the canvas. */
void EXPORTED(input_finger)(int down, int finger, float x, float y) {
    SDL_AddTouch(TOUCH_DEVICE, SDL_TOUCH_DEVICE_DIRECT, "screen");
    SDL_SendTouch(TOUCH_DEVICE, finger, target, down, x, y, 1);
}

void EXPORTED(input_finger_motion)(int finger, float x, float y, int dx, int dy) {
    SDL_Mouse *mouse = SDL_GetMouse();
    const SDL_bool is_mouse = mouse->touch_mouse_events, looks = is_mouse && is_mouse_look();
    SDL_AddTouch(TOUCH_DEVICE, SDL_TOUCH_DEVICE_DIRECT, "screen");
    mouse->touch_mouse_events = is_mouse && !looks;
    SDL_SendTouchMotion(TOUCH_DEVICE, finger, target, x, y, 1);
    mouse->touch_mouse_events = is_mouse;
    if (looks && target) {
        SDL_SendMouseMotion(target, SDL_TOUCH_MOUSEID, 1, dx, dy);
    }
}
