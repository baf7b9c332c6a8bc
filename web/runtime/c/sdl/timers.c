/* SDL's clock and timers without threads. */
#include "SDL_timer.h"

#include "turns.h"

/* After a longer gap, as in a hidden tab, a timer fires once instead of catching up. */
#define MAX_TIMER_BACKLOG_MS 1000

typedef struct Timer {
    struct Timer *next;
    SDL_TimerCallback callback;
    void *argument;
    Uint32 interval;
    double due;
} Timer;

static Timer *timers;
static double started = -1;

void SDL_TicksInit(void) {
    if (started < 0) {
        started = host_now();
    }
}

void SDL_TicksQuit(void) { started = -1; }

Uint64 SDL_GetTicks64(void) {
    SDL_TicksInit();
    return host_now() - started;
}

Uint32 SDL_GetTicks(void) { return SDL_GetTicks64(); }

int SDL_TimerInit(void) { return 0; }

void SDL_TimerQuit(void) {
    for (Timer *timer = timers; timer; timer = timer->next) {
        timer->interval = 0;
    }
}

SDL_TimerID SDL_AddTimer(Uint32 interval, SDL_TimerCallback callback, void *argument) {
    Timer *timer = SDL_malloc(sizeof *timer);
    if (timer) {
        *timer = (Timer){timers, callback, argument, interval, host_now() + interval};
        timers = timer;
    }
    return (SDL_TimerID)timer;
}

SDL_bool SDL_RemoveTimer(SDL_TimerID id) {
    for (Timer *timer = timers; timer; timer = timer->next) {
        if ((SDL_TimerID)timer == id && timer->interval) {
            timer->interval = 0;
            return SDL_TRUE;
        }
    }
    return SDL_FALSE;
}

void run_due_timers(void) {
    static int running;
    if (!timers || running) {
        return;
    }
    running = 1;
    const double now = host_now();
    for (Timer *timer = timers; timer; timer = timer->next) {
        if (now - timer->due > MAX_TIMER_BACKLOG_MS) {
            timer->due = now;
        }
        while (timer->interval && timer->due <= now) {
            timer->interval = timer->callback(timer->interval, timer->argument);
            timer->due += timer->interval;
        }
    }
    for (Timer **link = &timers; *link;) {
        Timer *timer = *link;
        if (timer->interval) {
            link = &timer->next;
        } else {
            *link = timer->next;
            SDL_free(timer);
        }
    }
    running = 0;
}

Uint64 SDL_GetPerformanceCounter(void) { return host_now() * 1e3; }

Uint64 SDL_GetPerformanceFrequency(void) { return 1e6; }

void doze_until(double time) {
    if (!wait_for(FOR_TIME, time)) {
        run_due_timers();
        host_feedAudio();
        host_watch(0);
    }
}
