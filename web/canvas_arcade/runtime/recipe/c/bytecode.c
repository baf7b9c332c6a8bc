/* Reads the code objects that web/canvas_arcade/runtime/bytecode.py writes. A patch has `marshal` call this. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <marshal.h>
#include <opcode.h>

enum strand { TAGS, NUMBERS, REPEATS, NAMES, TEXTS, OPCODES, ARGUMENTS, STRANDS };
enum tag { NONE, NAME, TEXT, REPEAT, INTEGER, FLOAT, TUPLE, CODE, MARSHALLED };
enum marker { END = 0, NO_LINE = 254, NEW_LINE = 255 };

/* Entries of a code object's table of lines. See Objects/locations.md in CPython. */
#define LINE_ENTRY (0x80 | 13 << 3)
#define NO_LINE_ENTRY (0x80 | 15 << 3)
#define UNITS_PER_ENTRY 8
/* The most that one byte of the opcode strand becomes: LOAD_METHOD with its ten caches. */
#define MAX_GROWTH 22

extern const uint8_t _PyOpcode_Caches[256];

typedef struct {
    const uint8_t *at[STRANDS];
    PyObject *seen, *filename;
} Reader;

static PyObject *read_value(Reader *reader);

static unsigned read_number(Reader *reader, enum strand strand) {
    unsigned number = 0;
    for (int shift = 0;; shift += 7) {
        const uint8_t byte = *reader->at[strand]++;
        number |= (byte & 0x7Fu) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

static const char *read_blob(Reader *reader, Py_ssize_t *size) {
    *size = read_number(reader, NUMBERS);
    return (const char *)(reader->at[TEXTS] += *size) - *size;
}

static const char *read_terminated(Reader *reader, enum strand strand) {
    const char *text = (const char *)reader->at[strand];
    reader->at[strand] += strlen(text) + 1;
    return text;
}

static uint8_t read_argument(Reader *reader, int opcode, unsigned first_unused[2]) {
    const uint8_t written = opcode >= HAVE_ARGUMENT ? *reader->at[ARGUMENTS]++ : 0;
    const int shift = opcode == LOAD_GLOBAL;
    unsigned *unused;
    switch (opcode) {
    case LOAD_CONST: case KW_NAMES:
        unused = &first_unused[0];
        break;
    case STORE_NAME: case DELETE_NAME: case STORE_ATTR: case DELETE_ATTR: case STORE_GLOBAL:
    case DELETE_GLOBAL: case LOAD_NAME: case LOAD_ATTR: case IMPORT_NAME: case IMPORT_FROM:
    case LOAD_GLOBAL: case LOAD_METHOD:
        unused = &first_unused[1];
        break;
    default:
        return written;
    }
    const uint8_t argument = written + (*unused << shift);
    *unused += written >> shift == 0;
    return argument;
}

/* Adds `units` to the table of lines. `step` is the signed change of line, its sign in bit 0. */
static uint8_t *write_lines(uint8_t *out, int units, int has_line, unsigned step) {
    for (; units > 0; units -= UNITS_PER_ENTRY, step = 0) {
        *out++ = (has_line ? LINE_ENTRY : NO_LINE_ENTRY) | (Py_MIN(units, UNITS_PER_ENTRY) - 1);
        for (; has_line && step >= 64; step >>= 6) {
            *out++ = 64 | (step & 63);
        }
        if (has_line) {
            *out++ = step;
        }
    }
    return out;
}

static void read_instructions(Reader *reader, PyObject **code, PyObject **lines) {
    const size_t room = strlen((const char *)reader->at[OPCODES]) * MAX_GROWTH;
    uint8_t *const units = PyMem_Calloc(2, room);
    if (!units) {
        PyErr_NoMemory();
        return;
    }
    uint8_t *const table = units + room, *unit = units, *line_start = units, *entry = table;
    unsigned first_unused[2] = {0, 0}, step = 0;
    int opcode, has_line = 1;
    do {
        opcode = *reader->at[OPCODES]++;
        if (opcode == END || opcode >= NO_LINE) {
            entry = write_lines(entry, (unit - line_start) / 2, has_line, step);
            line_start = unit;
            has_line = opcode == NEW_LINE;
            step = has_line ? read_number(reader, REPEATS) : 0;
        } else {
            unit[0] = opcode;
            unit[1] = read_argument(reader, opcode, first_unused);
            unit += 2 * (1 + _PyOpcode_Caches[opcode]);
        }
    } while (opcode != END);
    *code = PyBytes_FromStringAndSize((char *)units, unit - units);
    *lines = PyBytes_FromStringAndSize((char *)table, entry - table);
    PyMem_Free(units);
}

static PyObject *read_code(Reader *reader) {
    enum { ARGUMENT_COUNT, POSITIONAL_ONLY, KEYWORD_ONLY, STACK_SIZE, FLAGS, FIRST_LINE, COUNTS };
    enum { SCOPE, OWN_NAME, GLOBALS, LOCALS, FREE, CELLS, CONSTANTS, UNITS, LINES, HANDLERS, ALL };
    int count[COUNTS];
    PyObject *field[ALL] = {0}, *code = NULL, *full_name = NULL;
    for (int i = 0; i < COUNTS; i++) {
        count[i] = read_number(reader, NUMBERS);
    }
    read_instructions(reader, &field[UNITS], &field[LINES]);
    Py_ssize_t size;
    const char *handlers = read_blob(reader, &size);
    field[HANDLERS] = PyBytes_FromStringAndSize(handlers, size);
    for (int i = SCOPE; i <= CONSTANTS && !PyErr_Occurred(); i++) {
        field[i] = read_value(reader);
    }
    if (!PyErr_Occurred() && (full_name = PyUnicode_Concat(field[SCOPE], field[OWN_NAME]))) {
        code = (PyObject *)PyCode_NewWithPosOnlyArgs(
            count[ARGUMENT_COUNT], count[POSITIONAL_ONLY], count[KEYWORD_ONLY],
            PyTuple_GET_SIZE(field[LOCALS]), count[STACK_SIZE], count[FLAGS], field[UNITS],
            field[CONSTANTS], field[GLOBALS], field[LOCALS], field[FREE], field[CELLS],
            reader->filename, field[OWN_NAME], full_name, count[FIRST_LINE], field[LINES],
            field[HANDLERS]);
    }
    Py_XDECREF(full_name);
    for (int i = 0; i < ALL; i++) {
        Py_XDECREF(field[i]);
    }
    return code;
}

static PyObject *read_tuple(Reader *reader) {
    PyObject *tuple = PyTuple_New(read_number(reader, TAGS));
    for (Py_ssize_t i = 0; tuple && i < PyTuple_GET_SIZE(tuple); i++) {
        PyObject *item = read_value(reader);
        if (item) {
            PyTuple_SET_ITEM(tuple, i, item);
        } else {
            Py_CLEAR(tuple);
        }
    }
    return tuple;
}

static PyObject *remember(Reader *reader, PyObject *text) {
    if (text && PyList_Append(reader->seen, text) < 0) {
        Py_CLEAR(text);
    }
    return text;
}

static PyObject *read_value(Reader *reader) {
    Py_ssize_t size;
    const char *blob;
    switch (*reader->at[TAGS]++) {
    case NONE:
        Py_RETURN_NONE;
    case NAME:
        return remember(reader, PyUnicode_InternFromString(read_terminated(reader, NAMES)));
    case TEXT:
        blob = read_blob(reader, &size);
        return remember(reader, PyUnicode_DecodeUTF8(blob, size, "surrogatepass"));
    case REPEAT:
        size = PyList_GET_SIZE(reader->seen) - read_number(reader, REPEATS);
        return Py_NewRef(PyList_GET_ITEM(reader->seen, size));
    case INTEGER:
        return PyLong_FromLong(read_number(reader, NUMBERS));
    case FLOAT:
        return PyFloat_FromDouble(PyOS_string_to_double(read_terminated(reader, TEXTS), 0, 0));
    case TUPLE:
        return read_tuple(reader);
    case CODE:
        return read_code(reader);
    default:
        blob = read_blob(reader, &size);
        return PyMarshal_ReadObjectFromString(blob, size);
    }
}

/* `data` starts at the sizes of the strands. The browser or zlib has checked that it is whole. */
PyObject *read_stranded_code(const char *data) {
    uint32_t sizes[STRANDS];
    memcpy(sizes, data, sizeof sizes);
    Reader reader = {.at = {(const uint8_t *)data + sizeof sizes}, .seen = PyList_New(0)};
    for (int i = 1; i < STRANDS; i++) {
        reader.at[i] = reader.at[i - 1] + sizes[i - 1];
    }
    reader.filename = reader.seen ? read_value(&reader) : NULL;
    PyObject *code = reader.filename ? read_value(&reader) : NULL;
    Py_XDECREF(reader.filename);
    Py_XDECREF(reader.seen);
    return code;
}
