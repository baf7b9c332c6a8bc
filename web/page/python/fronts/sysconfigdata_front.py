"""The build settings that `sysconfig` reports."""

build_time_vars = {
    "ABIFLAGS": "",
    "EXT_SUFFIX": ".so",
    "Py_DEBUG": 0,
    "Py_GIL_DISABLED": 0,
    "SIZEOF_VOID_P": 4,
    "TZPATH": "",
    "VERSION": "3.13",
    "WITH_DOC_STRINGS": 0,
    "WITH_PYMALLOC": 1,
}
