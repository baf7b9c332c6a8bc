/* In place of libffi, which cannot call an arbitrary function in WebAssembly. A module that cffi
 * compiled needs none of it: it has a C wrapper for each call and each callback. */
#pragma once
#define _WASI_EMULATED_MMAN
#include <dlfcn.h>
#include <stddef.h>
#include <sys/mman.h>

typedef struct ffi_type {
    size_t size;
    unsigned short alignment, type;
    struct ffi_type **elements;
} ffi_type;
typedef struct { int unused; } ffi_cif;
typedef struct { void *user_data; } ffi_closure;
typedef unsigned long ffi_arg;
typedef enum { FFI_DEFAULT_ABI = 1 } ffi_abi;
typedef enum { FFI_OK, FFI_BAD_ABI } ffi_status;
#define FFI_TYPE_STRUCT 13

static ffi_type ffi_type_double, ffi_type_float, ffi_type_longdouble, ffi_type_pointer,
    ffi_type_sint16, ffi_type_sint32, ffi_type_sint64, ffi_type_sint8, ffi_type_uint16,
    ffi_type_uint32, ffi_type_uint64, ffi_type_uint8, ffi_type_void;

/* Nor is there a shared library to open, or memory from which code could run. */
#define dlopen(...) NULL
#define dlsym(...) NULL
#define dlclose(...) 0
#define dlerror() "a browser has no shared libraries"
#define mmap(...) MAP_FAILED

#define ffi_prep_cif(...) FFI_BAD_ABI
#define ffi_prep_closure(...) FFI_BAD_ABI
#define ffi_call(...) __builtin_trap()
