/* POSIX threads that take turns. Each is a stack that the browser suspends (JSPI).
 *
 * A thread loses its turn only inside `wait_for`, which no one calls with a mutex locked, so mutexes
 * have nothing to do. `_Thread_local` variables are shared. CPython's holds the running thread's
 * state, which it clears as it lets go of the GIL. */
#include <Python.h>
#include <math.h>
#include <pthread.h>

#include "pacing.h"
#include "turns.h"

#define STACK_BYTES (2 << 20)
#define KEYS 16
#define JUMPS_IN_A_TURN 2000
#define THREAD_SLICE_MS 5
#define NAP_MS 0.5

typedef struct __pthread {
    struct __pthread *next;
    const void *awaited; /* a condition, or a thread to join */
    void *(*start)(void *);
    void *argument, *stack, *values[KEYS];
    void *stack_before; /* the stack pointer as this thread found it, to be put back */
    int ended, detached;
} Thread;

static Thread main_thread, *current = &main_thread;
static unsigned keys_in_use;

__asm__(".globaltype __stack_pointer, i32");

__attribute__((always_inline)) static void *swap_stack(void *next) {
    void *previous;
    __asm__ volatile("global.get __stack_pointer\n local.set %0" : "=r"(previous));
    __asm__ volatile("local.get %0\n global.set __stack_pointer" : : "r"(next) : "memory");
    return previous;
}

int is_main_thread(void) { return current == &main_thread; }

/* The main thread's is the first thing in memory. */
size_t memory_stack_left(void) {
    return (char *)__builtin_frame_address(0) - (char *)current->stack;
}

/* Whenever no thread runs, the stack pointer is the main thread's, so calls from JavaScript use the
 * rest of that stack. This function must need no frame of its own. */
__attribute__((noinline)) static void suspend(enum wait what, double amount) {
    Thread *const self = current;
    if (self == &main_thread) {
        host_wait(NULL, what, amount);
        return;
    }
    void *const own = swap_stack(self->stack_before);
    current = &main_thread;
    host_wait(self, what, amount);
    current = self;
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

/* May end sooner, when the thread is woken. */
static void doze_until(double time) {
    if (!wait_for(FOR_TIME, time)) {
        run_due_timers();
        host_feedAudio();
        host_watch(0);
    }
}

void sleep_until(double time) {
    /* A nap only spares the processor. Anything longer is how this loop keeps its pace. */
    if (is_main_thread() && time - host_now() > NAP_MS) {
        pace_waited();
    }
    do {
        doze_until(time);
    } while (host_now() < time);
}

/* Stubs call this on their way into a late part of the code. See canvas_arcade/runtime/split.py. */
void EXPORTED(need_code)(int part) {
    while (!host_loadCode(part)) {
        wait_for(FOR_CODE, part);
    }
}

static void wake(const void *awaited) {
    for (Thread *thread = &main_thread; thread; thread = thread->next) {
        if (thread->awaited == awaited) {
            host_wake(thread == &main_thread ? NULL : thread);
        }
    }
}

static void await(const void *awaited, double deadline) {
    /* A callback may wait on the stack of a main thread that is itself waiting. */
    const void *const outer = current->awaited;
    current->awaited = awaited;
    doze_until(deadline);
    current->awaited = outer;
}

__attribute__((noinline)) static void finish(Thread *thread) {
    Thread **link = &main_thread.next;
    while (*link != thread) {
        link = &(*link)->next;
    }
    *link = thread->next;
    free(thread->stack);
    thread->ended = 1;
    wake(thread);
    if (thread->detached) {
        free(thread);
    }
}

void EXPORTED(thread_run)(Thread *thread) {
    current = thread;
    thread->stack_before = swap_stack((char *)thread->stack + STACK_BYTES);
    thread->start(thread->argument);
    swap_stack(thread->stack_before);
    current = &main_thread;
    finish(thread);
    host_leave();
}

int pthread_create(pthread_t *out, const pthread_attr_t *attributes, void *(*start)(void *),
                   void *argument) {
    Thread *thread = malloc(sizeof *thread);
    void *stack = malloc(STACK_BYTES);
    if (!thread || !stack || !host_startThread(thread)) {
        free(thread);
        free(stack);
        return EAGAIN;
    }
    *thread = (Thread){main_thread.next, .start = start, .argument = argument, .stack = stack};
    *out = main_thread.next = thread;
    return 0;
}

int pthread_detach(pthread_t thread) {
    thread->detached = 1;
    if (thread->ended) {
        free(thread);
    }
    return 0;
}

int pthread_join(pthread_t thread, void **result) {
    while (!thread->ended) {
        await(thread, INFINITY);
    }
    return pthread_detach(thread);
}

pthread_t pthread_self(void) { return current; }

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) { return 0; }
int pthread_mutex_destroy(pthread_mutex_t *mutex) { return 0; }
int pthread_mutex_lock(pthread_mutex_t *mutex) { return 0; }
int pthread_mutex_trylock(pthread_mutex_t *mutex) { return 0; }
int pthread_mutex_unlock(pthread_mutex_t *mutex) { return 0; }

typedef struct {
    int waiters, is_monotonic;
} Condition;

int pthread_condattr_setclock(pthread_condattr_t *attributes, clockid_t clock) {
    attributes->__attr = clock == CLOCK_MONOTONIC;
    return 0;
}

int pthread_cond_destroy(pthread_cond_t *condition) { return 0; }

int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
    *(Condition *)condition = (Condition){0, attributes && attributes->__attr};
    return 0;
}

int pthread_cond_timedwait(pthread_cond_t *awaited, pthread_mutex_t *mutex,
                           const struct timespec *time) {
    Condition *const condition = (Condition *)awaited;
    double deadline = time ? time->tv_sec * 1e3 + time->tv_nsec / 1e6 : INFINITY;
    deadline += condition->is_monotonic ? 0 : host_now() - host_date();
    condition->waiters++;
    await(condition, deadline);
    condition->waiters--;
    return host_now() < deadline ? 0 : ETIMEDOUT;
}

int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    return pthread_cond_timedwait(condition, mutex, NULL);
}

/* All are woken, since one that has just timed out would take a single signal away with it. */
int pthread_cond_broadcast(pthread_cond_t *condition) {
    if (((Condition *)condition)->waiters) {
        wake(condition);
    }
    return 0;
}

int pthread_cond_signal(pthread_cond_t *condition) { return pthread_cond_broadcast(condition); }

int pthread_key_create(pthread_key_t *key, void (*destructor)(void *)) {
    if ((*key = __builtin_ctz(~keys_in_use)) >= KEYS) {
        return EAGAIN;
    }
    keys_in_use |= 1u << *key;
    for (Thread *thread = &main_thread; thread; thread = thread->next) {
        thread->values[*key] = NULL;
    }
    return 0;
}

int pthread_key_delete(pthread_key_t key) {
    keys_in_use &= ~(1u << key);
    return 0;
}

void *pthread_getspecific(pthread_key_t key) { return current->values[key]; }

int pthread_setspecific(pthread_key_t key, const void *value) {
    current->values[key] = (void *)value;
    return 0;
}

int sched_yield(void) { return wait_for(FOR_TURN, 0), 0; }
