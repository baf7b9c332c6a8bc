/* Where each of the browser's suspendable stacks (JSPI) begins.
 *
 * Chromium on Linux and ChromeOS samples its own allocations, and walks up to 255 frames for each.
 * It compiles a function at its first call, on the caller's stack. A walk that reaches the top of
 * a suspendable stack goes on into the guard page, and the tab dies. So each stack starts with more
 * frames than a walk takes. */
#include "host.h"

void python_step(void), thread_run(void *thread), stack_continue(void *call);

void EXPORTED(enter)(int frames, enum entrance what, void *argument) {
    if (frames) {
        enter(frames - 1, what, argument);
    } else if (what == TO_STEP) {
        python_step();
    } else if (what == TO_THREAD) {
        thread_run(argument);
    } else if (what == TO_DEEPER_CALL) {
        stack_continue(argument);
    }
    /* V8 inlines no function of over 500 bytes. */
    __asm__ volatile(".rept 500\n nop\n .endr");
}
