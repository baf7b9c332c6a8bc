"""The build settings that `sysconfig` reports."""

build_time_vars = {"TZPATH": "", "EXT_SUFFIX": ".so", "SIZEOF_VOID_P": 4, "VERSION": "3.11"}
