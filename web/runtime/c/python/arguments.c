/* pygame's functions take their arguments through these in place of CPython's parsers, which cost
 * more than drawing a small shape does. They know only the plainest calls, and hand on the rest. */
#include <Python.h>

static int parse_plain(PyObject *arguments, const char *format, va_list outputs) {
    int is_optional = 0;
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(arguments); i++) {
        PyObject *const value = PyTuple_GET_ITEM(arguments, i);
        const int is_int = PyLong_CheckExact(value) && PyUnstable_Long_IsCompact((void *)value);
        const long whole = is_int ? PyUnstable_Long_CompactValue((void *)value) : 0;
        if (*format == '|') {
            is_optional = *format++;
        }
        const char kind = *format++;
        if (kind == 'O' && *format != '&') {
            if (*format == '!' && (format++, !PyObject_TypeCheck(value, va_arg(outputs, void *)))) {
                return 0;
            }
            *va_arg(outputs, PyObject **) = value;
        } else if (kind == 'i' && is_int) {
            *va_arg(outputs, int *) = whole;
        } else if ((kind == 'i' || kind == 'p') && PyBool_Check(value)) {
            *va_arg(outputs, int *) = Py_IsTrue(value);
        } else if (kind == 'f' && (is_int || PyFloat_CheckExact(value))) {
            *va_arg(outputs, float *) = is_int ? whole : PyFloat_AS_DOUBLE(value);
        } else if (kind == 'd' && (is_int || PyFloat_CheckExact(value))) {
            *va_arg(outputs, double *) = is_int ? whole : PyFloat_AS_DOUBLE(value);
        } else {
            return 0;
        }
    }
    return is_optional || !*format || *format == '|' || *format == ':' || *format == ';';
}

int parse_arguments(PyObject *arguments, const char *format, ...) {
    va_list outputs;
    va_start(outputs, format);
    return (arguments && PyTuple_Check(arguments) && parse_plain(arguments, format, outputs)) ||
           PyArg_VaParse(arguments, format, outputs);
}

int parse_keywords(PyObject *arguments, PyObject *keywords, const char *format, char *const *names,
                   ...) {
    va_list outputs;
    va_start(outputs, names);
    return (!keywords && arguments && PyTuple_Check(arguments) &&
            parse_plain(arguments, format, outputs)) ||
           PyArg_VaParseTupleAndKeywords(arguments, keywords, format, names, outputs);
}
