/* Threads that take turns, and what it means to wait in a page. See c/system/turns.c. */
#ifndef TURNS_H
#define TURNS_H

#include "host.h"

/* Lets the other threads and the browser run. Returns 0, at once, where the stack cannot wait. */
int wait_for(enum wait what, double amount);
/* The same, if this thread has had the page for so long. */
void give_way_after(double milliseconds, int is_drawing);
/* May end sooner, when the thread is woken. */
void doze_until(double time);
/* Until a time of `host_now`. Where the stack cannot wait, it spins. */
void sleep_until(double time);
int is_main_thread(void);
size_t memory_stack_left(void);
void run_due_timers(void);

/* Each thread has its own. See c/python/depth.c. */
extern int depth_mark;
#define OUTERMOST __INT_MAX__

/* A task that is longer than this makes a page feel stuck. */
#define LONGEST_TASK_MS 50

#endif
