/* Waiting: the browser suspends the running thread's stack (JSPI), and another has its turn. */
#include <Python.h>

#include "thread.h"
#include "turns.h"

#define JUMPS_IN_A_TURN 2000
#define THREAD_SLICE_MS 5

Thread main_thread, *current_thread = &main_thread;

int is_main_thread(void) { return current_thread == &main_thread; }

/* The main thread's is the first thing in memory. */
size_t memory_stack_left(void) {
    return (char *)__builtin_frame_address(0) - (char *)current_thread->stack;
}

/* Whenever no thread runs, the stack pointer is the main thread's, so calls from JavaScript use the
 * rest of that stack. This function must need no frame of its own. */
__attribute__((noinline)) static void suspend(enum wait what, double amount) {
    Thread *const self = current_thread;
    if (self == &main_thread) {
        host_wait(NULL, what, amount);
        return;
    }
    void *const own = swap_stack(self->stack_before);
    current_thread = &main_thread;
    host_wait(self, what, amount);
    current_thread = self;
    self->stack_before = swap_stack(own);
}

int wait_for(enum wait what, double amount) {
    if (!host_canWait()) {
        return 0;
    }
    const int error = errno, mark = depth_mark;
    depth_mark = OUTERMOST;
    /* Any function may turn out to be late, so the host lets nothing else run while code loads. */
    PyThreadState *state = what == FOR_CODE ? NULL : PyThreadState_GetUnchecked();
    if (state) {
        PyEval_SaveThread();
    }
    suspend(what, amount);
    if (state) {
        PyEval_RestoreThread(state);
    }
    errno = error;
    depth_mark = mark;
    return 1;
}

void give_way_after(double milliseconds, int is_drawing) {
    if (host_busyTime() >= milliseconds && !wait_for(FOR_TURN, 0)) {
        host_watch(is_drawing);
    }
}

int jumps_left_in_turn = JUMPS_IN_A_TURN;

/* A patch has the interpreter call this. */
void end_of_turn(void) {
    jumps_left_in_turn = JUMPS_IN_A_TURN;
    give_way_after(main_thread.next ? THREAD_SLICE_MS : LONGEST_TASK_MS, 0);
}

/* Stubs call this on their way into a late part of the code. See canvas_arcade/runtime/split.py. */
void EXPORTED(need_code)(int part) {
    while (!host_loadCode(part)) {
        wait_for(FOR_CODE, part);
    }
}
