/* SDL's video driver: windows are surfaces in memory, and showing one copies it to the canvas. */
#include "SDL_internal.h"
#include "events/SDL_events_c.h"
#include "video/SDL_sysvideo.h"
#include "video/dummy/SDL_nullframebuffer_c.h"

#include "host.h"
#include "input.h"

/* Pixels are converted a strip at a time, so that the browser reads them from the CPU's cache. */
#define STRIP_PIXELS (64 * 1024)

static Uint32 strip[STRIP_PIXELS];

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

static void show_window(_THIS, SDL_Window *window) { input_attach(window); }

static void destroy_window(_THIS, SDL_Window *window) { input_detach(window); }

static void set_title(_THIS, SDL_Window *window) { host_setTitle(SDL_GetWindowTitle(window)); }

static int create_framebuffer(_THIS, SDL_Window *window, Uint32 *format, void **pixels,
                              int *pitch) {
    if (window->w > STRIP_PIXELS) {
        return SDL_SetError("The window is too wide");
    }
    if (!(window->flags & SDL_WINDOW_HIDDEN)) {
        host_resize(window->w, window->h);
    }
    return SDL_DUMMY_CreateWindowFramebuffer(_this, window, format, pixels, pitch);
}

static void put_area(const SDL_Surface *surface, const SDL_Rect *area) {
    const int strip_rows = STRIP_PIXELS / area->w;
    const int bottom = area->y + area->h;
    for (int y = area->y; y < bottom; y += strip_rows) {
        const int rows = SDL_min(strip_rows, bottom - y);
        const Uint8 *start = (Uint8 *)surface->pixels + y * surface->pitch + area->x * 4;
        convert_to_rgba(start, surface->pitch, strip, area->w, rows);
        host_putPixels(strip, area->x, y, area->w, rows);
    }
}

static int update_framebuffer(_THIS, SDL_Window *window, const SDL_Rect *areas, int count) {
    const SDL_Surface *surface = window->surface;
    const SDL_Rect whole = {0, 0, surface->w, surface->h};
    host_resize(surface->w, surface->h);
    for (int i = 0; i < count; i++) {
        SDL_Rect area;
        if (SDL_IntersectRect(&areas[i], &whole, &area)) {
            put_area(surface, &area);
        }
    }
    host_presented();
    host_watch(1);
    return 0;
}

static void pump_events(_THIS) {
    host_deliverInput();
    run_due_timers();
    host_watch(1);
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
        device->SetWindowTitle = set_title;
        device->CreateWindowFramebuffer = create_framebuffer;
        device->UpdateWindowFramebuffer = update_framebuffer;
        device->DestroyWindowFramebuffer = SDL_DUMMY_DestroyWindowFramebuffer;
        device->PumpEvents = pump_events;
        device->free = free_device;
    }
    return device;
}

VideoBootStrap Emscripten_bootstrap = {"emscripten", "HTML canvas", create_device};
