/* Going round the interpreter's loop costs more in WebAssembly than a simple instruction does. So a
 * patch has some instructions do the likeliest next one themselves. One that is being traced has
 * another opcode, and is left to the loop. None of these can fail or call out, so none needs to say
 * where the frame has got to. */
#ifndef RUN_AHEAD_H
#define RUN_AHEAD_H

#define THEN_LOAD_CONST()                                                                          \
    if (next_instr->op.code == LOAD_CONST) {                                                       \
        *stack_pointer++ = Py_NewRef(GETITEM(FRAME_CO_CONSTS, next_instr++->op.arg));              \
    }

#define THEN_LOAD_FAST()                                                                           \
    if (next_instr->op.code == LOAD_FAST) {                                                        \
        *stack_pointer++ = Py_NewRef(GETLOCAL(next_instr++->op.arg));                              \
    }

/* The `asm` keeps this a branch, from which the processor predicts the next opcode. */
#define JUMP_IF(condition, distance)                                                               \
    if (condition) {                                                                               \
        __asm__ volatile("");                                                                      \
        JUMPBY(distance);                                                                          \
    }

#define THEN_BRANCH()                                                                              \
    {                                                                                              \
        const _Py_CODEUNIT ahead = *next_instr;                                                    \
        if (ahead.op.code == POP_JUMP_IF_FALSE || ahead.op.code == POP_JUMP_IF_TRUE) {             \
            SKIP_OVER(2); /* itself and its cache */                                               \
            JUMP_IF(Py_IsTrue(*--stack_pointer) == (ahead.op.code == POP_JUMP_IF_TRUE),            \
                    ahead.op.arg);                                                                 \
            THEN_LOAD_FAST();                                                                      \
        }                                                                                          \
    }

#endif
