/* What musl's own build gives its mathematics. */
#define _GNU_SOURCE
#define hidden
#define weak_alias(old, new) extern __typeof(old) new __attribute__((weak, alias(#old)))
