/* SDL's video driver: windows are surfaces in memory, and showing one copies it to the canvas. */
#include "SDL_internal.h"
#include "events/SDL_events_c.h"
#include "video/SDL_sysvideo.h"
#include "video/dummy/SDL_nullframebuffer_c.h"

#include "canvas.h"
#include "input.h"
#include "pacing.h"
#include "turns.h"

static int video_init(_THIS) {
    SDL_DisplayMode mode = {SDL_PIXELFORMAT_RGB888, host_screenSize(0), host_screenSize(1), 60};
    if (SDL_AddBasicVideoDisplay(&mode) < 0) {
        return -1;
    }
    SDL_AddDisplayMode(&_this->displays[0], &mode);
    input_init();
    return 0;
}

static void video_quit(_THIS) {}

static int set_display_mode(_THIS, SDL_VideoDisplay *display, SDL_DisplayMode *mode) { return 0; }

void EXPORTED(input_screen_size)(int width, int height) {
    SDL_VideoDisplay *display = SDL_GetVideoDevice()->displays;
    display->desktop_mode.w = width;
    display->desktop_mode.h = height;
    display->current_mode = display->display_modes[0] = display->desktop_mode;
}

void EXPORTED(input_window_size)(int width, int height) {
    for (SDL_Window *window = SDL_GetVideoDevice()->windows; window; window = window->next) {
        if (window->flags & SDL_WINDOW_RESIZABLE) {
            SDL_SendWindowEvent(window, SDL_WINDOWEVENT_RESIZED,
                                SDL_clamp(width, window->min_w, window->max_w ?: width),
                                SDL_clamp(height, window->min_h, window->max_h ?: height));
            SDL_SendWindowEvent(window, SDL_WINDOWEVENT_EXPOSED, 0, 0);
        }
    }
}

static void set_resizable(_THIS, SDL_Window *window, SDL_bool is_resizable) {
    const SDL_DisplayMode *screen = &_this->displays->desktop_mode;
    const int fills_screen = window->w == screen->w && window->h == screen->h;
    host_setResizable(is_resizable, window->w, window->h,
                      fills_screen || window->flags & SDL_WINDOW_ALLOW_HIGHDPI);
}

/* For patches/sdl/03-page-window.patch. */
int video_set_fullscreen(Uint32 flags) {
    host_setFullscreen(flags & SDL_WINDOW_FULLSCREEN);
    return 0;
}

int video_fullscreen_flags(void) { return host_isFullscreen() ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0; }

static void show_window(_THIS, SDL_Window *window) {
    input_attach(window);
    set_resizable(_this, window, !!(window->flags & SDL_WINDOW_RESIZABLE));
}

static void destroy_window(_THIS, SDL_Window *window) { input_detach(window); }

static void set_title(_THIS, SDL_Window *window) { host_setTitle(SDL_GetWindowTitle(window)); }

static int create_framebuffer(_THIS, SDL_Window *window, Uint32 *format, void **pixels,
                              int *pitch) {
    if (!(window->flags & SDL_WINDOW_HIDDEN) && !canvas_resize(window->w, window->h)) {
        return SDL_OutOfMemory();
    }
    return SDL_DUMMY_CreateWindowFramebuffer(_this, window, format, pixels, pitch);
}

/* set_mode flips a black window. That is no first frame: the game may have much to load yet. */
int video_is_opening;

static int update_framebuffer(_THIS, SDL_Window *window, const SDL_Rect *areas, int count) {
    const SDL_Surface *surface = window->surface;
    const SDL_Rect whole = {0, 0, surface->w, surface->h};
    if (!canvas_resize(surface->w, surface->h)) {
        return SDL_OutOfMemory();
    }
    static int has_shown;
    if (!(has_shown |= !video_is_opening)) {
        return 0;
    }
    for (int i = 0; i < count; i++) {
        SDL_Rect area;
        if (SDL_IntersectRect(&areas[i], &whole, &area)) {
            canvas_copy(surface->pixels, surface->pitch, area.x, area.y, area.w, area.h);
        }
    }
    host_presented();
    pace_flip();
    return 0;
}

static void pump_events(_THIS) {
    pace_poll();
    host_deliverInput();
    run_due_timers();
}

static void show_keyboard(_THIS, SDL_Window *window) { host_setTyping(1); }

static void hide_keyboard(_THIS, SDL_Window *window) { host_setTyping(0); }

static void set_text_area(_THIS, const SDL_Rect *area) {
    host_setTypingArea(area->x, area->y, area->w, area->h);
}

static int set_clipboard(_THIS, const char *text) { return host_setClipboard(text), 0; }

static char *get_clipboard(_THIS) {
    while (host_isReadingClipboard() && wait_for(FOR_FRAME, 0)) {
    }
    return host_clipboard();
}

static SDL_bool has_clipboard(_THIS) {
    char *text = get_clipboard(_this);
    const SDL_bool has_text = text && *text;
    SDL_free(text);
    return has_text;
}

static void free_device(SDL_VideoDevice *device) { SDL_free(device); }

static SDL_VideoDevice *create_device(void) {
    SDL_VideoDevice *device = SDL_calloc(1, sizeof *device);
    if (device) {
        device->VideoInit = video_init;
        device->VideoQuit = video_quit;
        device->SetDisplayMode = set_display_mode;
        device->ShowWindow = show_window;
        device->DestroyWindow = destroy_window;
        device->SetWindowResizable = set_resizable;
        device->SetWindowTitle = set_title;
        device->CreateWindowFramebuffer = create_framebuffer;
        device->UpdateWindowFramebuffer = update_framebuffer;
        device->DestroyWindowFramebuffer = SDL_DUMMY_DestroyWindowFramebuffer;
        device->PumpEvents = pump_events;
        device->ShowScreenKeyboard = show_keyboard;
        device->HideScreenKeyboard = hide_keyboard;
        device->SetTextInputRect = set_text_area;
        device->SetClipboardText = set_clipboard;
        device->GetClipboardText = get_clipboard;
        device->HasClipboardText = has_clipboard;
        device->free = free_device;
    }
    return device;
}

VideoBootStrap Emscripten_bootstrap = {"emscripten", "HTML canvas", create_device};
