/* What turns.c and threads.c share. */
#ifndef THREAD_H
#define THREAD_H

#define KEYS 16

typedef struct __pthread {
    struct __pthread *next;
    const void *awaited; /* a condition, or a thread to join */
    void *(*start)(void *);
    void *argument, *stack, *values[KEYS];
    void *stack_before; /* the stack pointer as this thread found it, to be put back */
    int ended, detached;
} Thread;

extern Thread main_thread, *current_thread;

__asm__(".globaltype __stack_pointer, i32");

__attribute__((always_inline)) static void *swap_stack(void *next) {
    void *previous;
    __asm__ volatile("global.get __stack_pointer\n local.set %0" : "=r"(previous));
    __asm__ volatile("local.get %0\n global.set __stack_pointer" : : "r"(next) : "memory");
    return previous;
}

#endif
