/* POSIX threads that take turns.
 *
 * A thread loses its turn only inside `wait_for`, which no one calls with a mutex locked, so mutexes
 * have nothing to do. `_Thread_local` variables are shared. CPython's holds the running thread's
 * state, which it clears as it lets go of the GIL. */
#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "thread.h"
#include "turns.h"

#define STACK_BYTES (2 << 20)

static unsigned keys_in_use;

static void wake(const void *awaited) {
    for (Thread *thread = &main_thread; thread; thread = thread->next) {
        if (thread->awaited == awaited) {
            host_wake(thread == &main_thread ? NULL : thread);
        }
    }
}

static void await(const void *awaited, double deadline) {
    /* A callback may wait on the stack of a main thread that is itself waiting. */
    const void *const outer = current_thread->awaited;
    current_thread->awaited = awaited;
    doze_until(deadline);
    current_thread->awaited = outer;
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
    current_thread = thread;
    thread->stack_before = swap_stack((char *)thread->stack + STACK_BYTES);
    thread->start(thread->argument);
    swap_stack(thread->stack_before);
    current_thread = &main_thread;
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

pthread_t pthread_self(void) { return current_thread; }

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

void *pthread_getspecific(pthread_key_t key) { return current_thread->values[key]; }

int pthread_setspecific(pthread_key_t key, const void *value) {
    current_thread->values[key] = (void *)value;
    return 0;
}

int sched_yield(void) { return wait_for(FOR_TURN, 0), 0; }
