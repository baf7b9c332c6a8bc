/* What NumPy's Meson build would find. It uses its own complex functions where musl's are loose. */
#define SIZEOF_PY_INTPTR_T 4
#define SIZEOF_PY_LONG_LONG 8
#define HAVE_LDOUBLE_IEEE_QUAD_LE 1
#define HAVE___BUILTIN_BSWAP32 1
#define HAVE___BUILTIN_BSWAP64 1
#define HAVE___BUILTIN_EXPECT 1
#define HAVE___BUILTIN_ISFINITE 1
#define HAVE___BUILTIN_ISINF 1
#define HAVE___BUILTIN_ISNAN 1
#define HAVE___BUILTIN_MUL_OVERFLOW 1
