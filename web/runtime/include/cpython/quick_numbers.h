/* Short cuts for the arithmetic that games do most, which a patch has Python/ceval.c include.
 * A call costs more in WebAssembly than natively, and one through a pointer more again. Each of
 * these gives what the function that it stands in for would. */
#ifndef NUMBERS_H
#define NUMBERS_H

#define QUICK static inline __attribute__((always_inline))

QUICK struct _Py_float_freelist *free_floats(PyThreadState *tstate) {
    return &tstate->interp->object_state.freelists.floats;
}

QUICK PyObject *new_float(PyThreadState *tstate, double value) {
    struct _Py_float_freelist *spare = free_floats(tstate);
    PyFloatObject *number = spare->items;
    if (!number || _PyRuntime.ref_tracer.tracer_func) {
        return PyFloat_FromDouble(value);
    }
    spare->items = (PyFloatObject *)number->ob_base.ob_type;
    spare->numfree--;
    number->ob_base.ob_refcnt = 1;
    number->ob_base.ob_type = &PyFloat_Type;
    number->ob_fval = value;
    return (PyObject *)number;
}

QUICK void free_float(PyThreadState *tstate, PyObject *number) {
    struct _Py_float_freelist *spare = free_floats(tstate);
    if ((unsigned)spare->numfree >= PyFloat_MAXFREELIST) {
        PyObject_Free(number);
        return;
    }
    spare->numfree++;
    number->ob_type = (PyTypeObject *)spare->items;
    spare->items = (PyFloatObject *)number;
}

/* Py_DECREF, where the object is often a float. */
QUICK void release(PyThreadState *tstate, PyObject *value) {
    if (_Py_IsImmortal(value) || --value->ob_refcnt) {
        return;
    }
    if (PyFloat_CheckExact(value)) {
        free_float(tstate, value);
    } else {
        _Py_Dealloc(value);
    }
}

QUICK PyObject *new_int(long value) {
    if ((unsigned long)value + _PY_NSMALLNEGINTS < _PY_NSMALLNEGINTS + _PY_NSMALLPOSINTS) {
        return (PyObject *)&_PyLong_SMALL_INTS[_PY_NSMALLNEGINTS + value];
    }
    return PyLong_FromLong(value);
}

/* Less than 2**30 either way, so it is exact as a double, and two of them add up in a long. */
QUICK int is_small(PyObject *value) {
    return PyLong_CheckExact(value) && _PyLong_IsCompact((PyLongObject *)value);
}

#define SMALL(value) _PyLong_CompactValue((PyLongObject *)(value))

QUICK PyObject *add_ints(PyLongObject *a, PyLongObject *b) {
    return _PyLong_BothAreCompact(a, b) ? new_int(SMALL(a) + SMALL(b)) : _PyLong_Add(a, b);
}

QUICK PyObject *subtract_ints(PyLongObject *a, PyLongObject *b) {
    return _PyLong_BothAreCompact(a, b) ? new_int(SMALL(a) - SMALL(b)) : _PyLong_Subtract(a, b);
}

QUICK PyObject *multiply_ints(PyLongObject *a, PyLongObject *b) {
    if (_PyLong_BothAreCompact(a, b)) {
        const long long product = (long long)SMALL(a) * SMALL(b);
        if (product == (long)product) {
            return new_int(product);
        }
    }
    return _PyLong_Multiply(a, b);
}

QUICK int as_double(PyObject *value, double *out) {
    if (PyFloat_CheckExact(value)) {
        *out = PyFloat_AS_DOUBLE(value);
        return 1;
    }
    return is_small(value) && (*out = SMALL(value), 1);
}

QUICK PyObject *binary_op(PyThreadState *tstate, int op, PyObject *left, PyObject *right) {
    const int plain = op < NB_INPLACE_ADD ? op : op - NB_INPLACE_ADD;
    double a, b;
    if (plain != NB_TRUE_DIVIDE && is_small(left) && is_small(right)) {
        const long i = SMALL(left), j = SMALL(right);
        switch (plain) {
        case NB_ADD:
            return new_int(i + j);
        case NB_SUBTRACT:
            return new_int(i - j);
        case NB_AND:
            return new_int(i & j);
        case NB_OR:
            return new_int(i | j);
        case NB_XOR:
            return new_int(i ^ j);
        case NB_FLOOR_DIVIDE:
            if (j > 0) {
                return new_int(i / j - (i % j < 0));
            }
            break;
        case NB_REMAINDER:
            if (j > 0) {
                return new_int(i % j + (i % j < 0 ? j : 0));
            }
            break;
        case NB_RSHIFT:
            if (j >= 0 && j < 32) {
                return new_int(i >> j);
            }
        }
    } else if (as_double(left, &a) && as_double(right, &b) &&
               (plain == NB_MULTIPLY || plain == NB_ADD || plain == NB_SUBTRACT ||
                (plain == NB_TRUE_DIVIDE && b))) {
        return new_float(tstate, plain == NB_MULTIPLY ? a * b
                                 : plain == NB_ADD    ? a + b
                                 : plain == NB_SUBTRACT ? a - b
                                                        : a / b);
    }
    return _PyEval_BinaryOps[op](left, right);
}

QUICK PyObject *compare(PyObject *left, PyObject *right, int op) {
    double a, b;
    if (as_double(left, &a) && as_double(right, &b)) {
        Py_RETURN_RICHCOMPARE(a, b, op);
    }
    return PyObject_RichCompare(left, right, op);
}

QUICK int is_true(PyObject *value) {
    return value == Py_True ? 1 : value == Py_False ? 0 : PyObject_IsTrue(value);
}

#endif
