/* Starting CPython, and the calls from the host into web/page/python/_runtime. */
#define Py_BUILD_CORE
#include <Python.h>
#include <fcntl.h>
#include <internal/pycore_interp.h>
#include <marshal.h>

#include "pacing.h"
#include "turns.h"

#define LIBRARY "/lib/python3.13"
#define PYC_HEADER_BYTES 16
/* Imports make many objects and little garbage, so the first collection waits for this many more. */
#define FIRST_OBJECTS 50000

/* No module is frozen into the program. The two that make `import` work are read from files. */
static struct _frozen bootstrap[] = {{"_frozen_importlib"}, {"_frozen_importlib_external"}, {0}};
static const char *const bootstrap_files[] = {"_bootstrap", "_bootstrap_external"};
static const struct _frozen no_modules[] = {{0}};
static const struct _module_alias aliases[] = {
    {"_frozen_importlib", "importlib._bootstrap"},
    {"_frozen_importlib_external", "importlib._bootstrap_external"},
    {0}};
const struct _frozen *_PyImport_FrozenBootstrap = bootstrap;
const struct _frozen *_PyImport_FrozenStdlib = no_modules;
const struct _frozen *_PyImport_FrozenTest = no_modules;
const struct _frozen *PyImport_FrozenModules = NULL;
const struct _module_alias *_PyImport_FrozenAliases = aliases;

/* Every path is fixed, so this stands in for CPython's search for its own files. */
PyStatus _PyConfig_InitPathConfig(PyConfig *config, int compute) {
    wchar_t **prefixes[] = {&config->prefix, &config->base_prefix, &config->exec_prefix,
                            &config->base_exec_prefix};
    for (size_t i = 0; i < Py_ARRAY_LENGTH(prefixes); i++) {
        PyConfig_SetString(config, prefixes[i], L"/");
    }
    PyConfig_SetString(config, &config->program_name, L"python");
    PyConfig_SetString(config, &config->executable, L"");
    PyConfig_SetString(config, &config->base_executable, L"");
    PyConfig_SetString(config, &config->platlibdir, L"lib");
    PyConfig_SetString(config, &config->stdlib_dir, L"" LIBRARY);
    if (!config->module_search_paths_set) {
        config->module_search_paths_set = 1;
        return PyWideStringList_Append(&config->module_search_paths, L"" LIBRARY);
    }
    return PyStatus_Ok();
}

static char *read_bootstrap(int index, const char *suffix, int *size) {
    char path[64];
    struct stat status;
    snprintf(path, sizeof path, LIBRARY "/importlib/%s.%s", bootstrap_files[index], suffix);
    const int file = open(path, O_RDONLY);
    if (file < 0) {
        perror(path);
        exit(1);
    }
    fstat(file, &status);
    char *data = calloc(status.st_size + 1, 1);
    *size = read(file, data, status.st_size);
    close(file);
    return data;
}

static void initialise(int can_import) {
    setenv("HOME", "/home/player", 0);
    setenv("USER", "player", 0);
    setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1", 0);

    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
    Py_PreInitialize(&preconfig);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = config.write_bytecode = config.buffered_stdio = 0;
    config.isolated = config.safe_path = 0;
    config._install_importlib = config._init_main = can_import;
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) {
        Py_ExitStatusException(status);
    }
    PyConfig_Clear(&config);
}

/* For the recipe: prints the bytecode of one of the two, before any Python can import. */
void EXPORTED(python_freeze)(int index) {
    char name[64];
    int size;
    initialise(0);
    snprintf(name, sizeof name, "<frozen importlib.%s>", bootstrap_files[index]);
    PyObject *code = Py_CompileStringExFlags(read_bootstrap(index, "py", &size), name,
                                             Py_file_input, NULL, 2);
    PyObject *bytes = PyMarshal_WriteObjectToString(code, Py_MARSHAL_VERSION);
    host_print(1, PyBytes_AS_STRING(bytes), PyBytes_GET_SIZE(bytes));
}

static PyObject *entry_points;

static void start(void) {
    for (int i = 0; i < 2; i++) {
        bootstrap[i].code = (void *)(read_bootstrap(i, "pyc", &bootstrap[i].size) + PYC_HEADER_BYTES);
        bootstrap[i].size -= PYC_HEADER_BYTES;
    }
    initialise(1);
    PyInterpreterState_Get()->gc.generations[0].count -= FIRST_OBJECTS;
    if (!(entry_points = PyImport_ImportModule("_runtime"))) {
        PyErr_Print();
        exit(1);
    }
    PyEval_SaveThread();
}

/* Calls a function of _runtime. They handle the app's errors, so one that escapes is ours. */
static void call(const char *name) {
    const PyGILState_STATE state = PyGILState_Ensure();
    PyObject *const raised = PyErr_GetRaisedException();
    PyObject *const result = PyObject_CallMethod(entry_points, name, NULL);
    if (!result) {
        PyErr_Print();
        exit(1);
    }
    Py_DECREF(result);
    PyErr_SetRaisedException(raised);
    PyGILState_Release(state);
}

/* Runs the app until it awaits the next frame. For a game that never awaits, that is its end. */
void EXPORTED(python_step)(void) {
    if (!entry_points) {
        start();
    }
    run_due_timers();
    call("step");
    host_stepped();
    host_leave();
}

void EXPORTED(python_callback)(void) { call("callback"); }

void EXPORTED(python_report_frozen)(void) { call("report_frozen"); }

/* The browser's stack ran out and is gone, but Python's frames still say where. */
void EXPORTED(python_report_overflow)(void) {
    PyThreadState *const state = PyGILState_GetThisThreadState();
    state->py_recursion_remaining = state->py_recursion_limit;
    depth_mark = OUTERMOST;
    call("report_overflow");
}

void *EXPORTED(allocate)(size_t size) { return malloc(size); }

void EXPORTED(release)(void *block) { free(block); }
