/* The `_browser` module: runs an operation of proxy.js on plain values, and waits for frames. */
#include <Python.h>

#include "pacing.h"
#include "turns.h"

/* The same order as KIND in proxy.js. */
enum kind { NONE, BOOLEAN, INTEGER, FLOAT, TEXT, BYTES, HANDLE, ERROR };

static PyObject *js_error;

static void release(PyObject *capsule) { host_release((int)PyCapsule_GetPointer(capsule, NULL)); }

/* Fails for a value that cannot cross, and otherwise sends it if `send` is set. */
static int push(PyObject *value, int send) {
    enum kind kind = NONE;
    double number = 0;
    const char *data = NULL;
    Py_ssize_t size = 0;
    if (PyLong_Check(value) || PyFloat_Check(value)) {
        kind = PyBool_Check(value) ? BOOLEAN : FLOAT;
        number = PyFloat_AsDouble(value);
    } else if (PyUnicode_Check(value)) {
        kind = TEXT;
        data = PyUnicode_AsUTF8AndSize(value, &size);
    } else if (PyBytes_Check(value)) {
        kind = BYTES;
        PyBytes_AsStringAndSize(value, (char **)&data, &size);
    } else if (PyCapsule_CheckExact(value)) {
        kind = HANDLE;
        number = (int)PyCapsule_GetPointer(value, NULL);
    } else if (value != Py_None) {
        PyErr_Format(PyExc_TypeError, "cannot pass a %s to JavaScript", Py_TYPE(value)->tp_name);
    }
    if (PyErr_Occurred()) {
        return 0;
    }
    if (send && data) {
        host_pushData(kind, data, size);
    } else if (send) {
        host_pushNumber(kind, number);
    }
    return 1;
}

static PyObject *result_data(enum kind kind, Py_ssize_t size) {
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, size);
    if (!bytes) {
        return NULL;
    }
    host_resultData(PyBytes_AS_STRING(bytes));
    if (kind == BYTES) {
        return bytes;
    }
    PyObject *text = PyUnicode_FromEncodedObject(bytes, "utf-8", NULL);
    Py_DECREF(bytes);
    if (text && kind == ERROR) {
        PyErr_SetObject(js_error, text);
        Py_CLEAR(text);
    }
    return text;
}

static PyObject *apply(PyObject *module, PyObject *const *arguments, Py_ssize_t count) {
    for (int send = 0; send <= 1; send++) {
        for (Py_ssize_t i = 0; i < count; i++) {
            if (!push(arguments[i], send)) {
                return NULL;
            }
        }
    }
    enum kind kind = host_apply();
    double number = host_resultNumber();
    switch (kind) {
    case NONE:
        Py_RETURN_NONE;
    case BOOLEAN:
        return PyBool_FromLong(number);
    case INTEGER:
        return PyLong_FromDouble(number);
    case FLOAT:
        return PyFloat_FromDouble(number);
    case HANDLE:
        return PyCapsule_New((void *)(int)number, NULL, release);
    default:
        return result_data(kind, number);
    }
}

static PyObject *can_wait(PyObject *module, PyObject *unused) {
    return PyBool_FromLong(host_canWait());
}

static PyObject *wait_for_frame(PyObject *module, PyObject *unused) {
    wait_for(FOR_FRAME, 0);
    Py_RETURN_NONE;
}

static PyObject *set_stepping(PyObject *module, PyObject *is_stepping) {
    pace_step(Py_IsTrue(is_stepping));
    Py_RETURN_NONE;
}

static PyObject *look_in(PyObject *module, PyObject *folder) {
    extern void also_look_in(const char *);
    const char *path = PyUnicode_AsUTF8(folder);
    return path ? also_look_in(path), Py_NewRef(Py_None) : NULL;
}

static PyMethodDef methods[] = {{"apply", _PyCFunction_CAST(apply), METH_FASTCALL},
                                {"can_wait", can_wait, METH_NOARGS},
                                {"wait_for_frame", wait_for_frame, METH_NOARGS},
                                {"set_stepping", set_stepping, METH_O},
                                {"also_look_in", look_in, METH_O},
                                {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_browser", NULL, -1, methods};

PyMODINIT_FUNC PyInit__browser(void) {
    PyObject *module = PyModule_Create(&definition);
    js_error = PyErr_NewException("platform.JsError", NULL, NULL);
    if (module && PyModule_AddObjectRef(module, "JsError", js_error) < 0) {
        Py_CLEAR(module);
    }
    return module;
}
