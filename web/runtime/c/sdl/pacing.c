/* When a game gives the browser its turn.
 *
 * An async game does so at each `await`. Any other loop does so at `Clock.tick` or a sleep, or, if it
 * has neither, once for each round of drawing and polling. A flip never waits for the display, so a
 * game may flip as often as it likes. */
#include "pacing.h"

#include "SDL_timer.h"
#include "turns.h"

/* Most of a display frame. A loop that flips for longer than this is animating. */
#define ANIMATION_SLICE_MS 12
/* After so many rounds of flipping and polling with no wait, a loop is taken to have no pace. */
#define UNPACED_ROUNDS 3
/* After so many polls with no wait, a loop is taken to be waiting for input. */
#define IDLE_POLLS 200
/* A display's rate and a game's count as the same within this share. */
#define SAME_RATE 0.9
#define NAP_MS 0.5

static int is_stepping, flips, has_flipped, rounds, polls;

void pace_waited(void) { flips = rounds = polls = 0; }

void sleep_until(double time) {
    /* A nap only spares the processor. Anything longer is how this loop keeps its pace. */
    if (is_main_thread() && time - host_now() > NAP_MS) {
        pace_waited();
    }
    do {
        doze_until(time);
    } while (host_now() < time);
}

void SDL_Delay(Uint32 milliseconds) {
    sleep_until(host_now() + milliseconds);
    run_due_timers();
}

/* Python says when a coroutine's step starts and ends. */
void pace_step(int is_awaited) {
    is_stepping = is_awaited;
    pace_waited();
}

/* The time since this clock's last tick that the page spent between steps. */
unsigned pace_put_off_ms(Pace *pace) {
    const double before = pace->between_steps;
    pace->between_steps = host_timeBetweenSteps();
    return pace->frame ? pace->between_steps - before + 0.5 : 0;
}

void pace_frames(Pace *pace, float framerate, unsigned delay_ms) {
    const double interval = 1000.0 / framerate;
    const int frame = host_frameNumber();
    /* The first tick of a step puts off the next step. A second is in a loop that does not await. */
    if (is_main_thread() && is_stepping && pace->frame != frame) {
        host_holdNextFrame(interval);
    } else if (is_main_thread() && host_canWait() && interval > SAME_RATE * host_frameInterval()) {
        host_holdNextFrame(interval);
        wait_for(FOR_FRAME, 0);
    } else if (delay_ms) {
        sleep_until(host_now() + delay_ms);
    }
    pace->frame = host_frameNumber();
    pace_waited();
}

void pace_flip(void) {
    has_flipped = 1;
    polls = 0;
    give_way_after(flips++ ? ANIMATION_SLICE_MS : 2 * LONGEST_TASK_MS, 1);
}

void pace_poll(void) {
    const int has_no_pace = has_flipped && ++rounds > UNPACED_ROUNDS;
    has_flipped = 0;
    if ((has_no_pace || ++polls > IDLE_POLLS) && wait_for(FOR_FRAME, 0)) {
        flips = polls = 0;
    } else {
        give_way_after(2 * LONGEST_TASK_MS, 1);
    }
}
