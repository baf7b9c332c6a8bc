/* Starting CPython, and the calls from JavaScript into page-python/_runtime. */
#include <Python.h>
#include <zlib.h>

#include "host.h"

#define LIBRARY "/lib/python3.11"
#define PYC_HEADER_BYTES 16
#define WATCHDOG_INTERVAL 20000 /* calls and backward jumps between looks at the clock */

/* No module is frozen into the program. The two that make `import` work are read from files. */
static struct _frozen bootstrap[] = {{"_frozen_importlib"}, {"_frozen_importlib_external"}, {0}};
static const struct _frozen no_modules[] = {{0}};
static const char *const aliases[] = {"_frozen_importlib", "importlib._bootstrap",
                                      "_frozen_importlib_external",
                                      "importlib._bootstrap_external", NULL, NULL};
const struct _frozen *_PyImport_FrozenBootstrap = bootstrap;
const struct _frozen *_PyImport_FrozenStdlib = no_modules;
const struct _frozen *_PyImport_FrozenTest = no_modules;
const struct _frozen *PyImport_FrozenModules = NULL;
const void *_PyImport_FrozenAliases = aliases;

int _Py_Deepfreeze_Init(void) { return 0; }

void _Py_Deepfreeze_Fini(void) {}

/* No file name marks an extension module, so nothing reaches this. */
void *_PyImport_FindSharedFuncptr(const char *prefix, const char *name, const char *path, FILE *f) {
    return NULL;
}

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

static void read_bytecode(struct _frozen *module, const char *path) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    fstat(fileno(file), &status);
    unsigned char *data = malloc(status.st_size);
    module->size = fread(data, 1, status.st_size, file) - PYC_HEADER_BYTES;
    module->code = data + PYC_HEADER_BYTES;
    fclose(file);
}

static PyObject *entry_points;

/* Calls a function of _runtime. They handle the app's errors, so one that escapes is ours. */
static int call(const char *name) {
    PyObject *result = entry_points ? PyObject_CallMethod(entry_points, name, NULL) : NULL;
    if (!result) {
        PyErr_Print();
        abort();
    }
    int truth = PyObject_IsTrue(result);
    Py_DECREF(result);
    return truth;
}

EXPORTED void python_start(void) {
    read_bytecode(&bootstrap[0], LIBRARY "/importlib/_bootstrap.pyc");
    read_bytecode(&bootstrap[1], LIBRARY "/importlib/_bootstrap_external.pyc");

    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
    Py_PreInitialize(&preconfig);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.write_bytecode = 0;
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) {
        Py_ExitStatusException(status);
    }
    PyConfig_Clear(&config);
    entry_points = PyImport_ImportModule("_runtime");
    call("start");
}

/* Returns whether the app has more to do. */
EXPORTED int python_frame(void) {
    run_due_timers();
    return call("frame");
}

EXPORTED void python_callback(void) {
    PyGILState_STATE state = PyGILState_Ensure();
    call("callback");
    PyGILState_Release(state);
}

EXPORTED void python_report_frozen(void) {
    PyGILState_Ensure();
    PyErr_Clear();
    call("report_frozen");
}

int watchdog_countdown = WATCHDOG_INTERVAL;

void _Py_CheckEmscriptenSignals(void) {
    watchdog_countdown = WATCHDOG_INTERVAL;
    host_watch(0);
}

/* Late files are unpacked in the middle of a read, and browsers only inflate asynchronously. */
EXPORTED int inflate_file(unsigned char *out, unsigned long size, const unsigned char *packed,
                          unsigned long packed_size) {
    return uncompress(out, &size, packed, packed_size) == Z_OK;
}

/* Stubs call this on their way into the late part of the code. See web/canvas_arcade/runtime/wasm.py. */
EXPORTED void need_late_code(void) {
    static int loaded;
    if (!loaded) {
        host_loadLateCode();
        loaded = 1;
    }
}
