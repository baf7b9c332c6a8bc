/* Recursion through C. Running out of the browser's own stack kills the program, and that stack is
 * under a megabyte, where CPython's limit supposes eight.
 *
 * So CPython's count of calls is given a budget that fits, and when Python has used a part of that,
 * it comes here for a new one: on a new stack where there is JSPI, and otherwise by what is left. */
#include <Python.h>

#include "turns.h"

/* A call from C to C takes at most this much in the browsers' baseline compilers. */
#define CALL_BYTES 600
#define BUDGET 1000
/* One by way of Python takes up to three times as much, so these many are allowed at a time. */
#define CALLS_ON_A_NEW_STACK 160
#define CALLS_BETWEEN_PROBES 32
#define RESERVE_BYTES (128 << 10)
#define PROBE_VALUES 32
/* Of the stack in memory, which C uses for arrays. `list.sort` alone takes 2 KB. */
#define MEMORY_RESERVE_BYTES (384 << 10)

typedef struct {
    PyThreadState *state;
    struct _PyInterpreterFrame *frame;
    int throws;
    PyObject *result;
} Call;

/* A patch has the interpreter call `evaluate_deeper` once its count has fallen below this. */
int depth_mark = OUTERMOST;

static volatile int probed;
static volatile uint64_t ballast;

/* Its values outlive the call, so each level takes at least their room in any compiler. */
void EXPORTED(stack_probe)(int levels) {
    uint64_t values[PROBE_VALUES];
#pragma clang loop unroll(full)
    for (int i = 0; i < PROBE_VALUES; i++) {
        values[i] = ballast;
    }
    if (++probed < levels) {
        stack_probe(levels);
    }
#pragma clang loop unroll(full)
    for (int i = 0; i < PROBE_VALUES; i++) {
        ballast = values[i];
    }
}

static int budget_that_fits(void) {
    const int level_bytes = PROBE_VALUES * sizeof ballast;
    probed = 0;
    host_probeStack((BUDGET * CALL_BYTES + RESERVE_BYTES) / level_bytes);
    return (probed * level_bytes - RESERVE_BYTES) / CALL_BYTES;
}

void EXPORTED(stack_continue)(Call *call) {
    call->result = _PyEval_EvalFrameDefault(call->state, call->frame, call->throws);
}

PyObject *evaluate_deeper(PyThreadState *state, struct _PyInterpreterFrame *frame, int throws) {
    const int remaining = state->c_recursion_remaining, mark = depth_mark;
    const int is_full = memory_stack_left() < MEMORY_RESERVE_BYTES;
    const int is_fresh = !is_full && (mark == OUTERMOST || host_canWait());
    const int budget = is_fresh ? BUDGET : is_full ? 0 : budget_that_fits();
    Call call = {state, frame, throws};
    state->c_recursion_remaining = Py_MAX(budget, 0);
    depth_mark = budget - (is_fresh ? CALLS_ON_A_NEW_STACK : CALLS_BETWEEN_PROBES);
    if (is_fresh && mark != OUTERMOST) {
        host_wait(&call, FOR_NEW_STACK, 0);
    } else {
        stack_continue(&call);
    }
    state->c_recursion_remaining = remaining;
    depth_mark = mark;
    return call.result;
}
