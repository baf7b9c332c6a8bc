/* Doug Lea's allocator, from SDL's source. Zig's own rounds each block up to a power of two and never
 * joins free ones, which nearly doubles what a game's surfaces take. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "SDL_internal.h"
#include "SDL_atomic.h"

#define PAGE_BYTES 65536

extern char __heap_base;
uintptr_t heap_end = (uintptr_t)&__heap_base;

static void *more_core(intptr_t size) {
    const uint64_t pages = ((uint64_t)heap_end + size + PAGE_BYTES - 1) / PAGE_BYTES;
    const size_t have = __builtin_wasm_memory_size(0);
    if (size < 0 || (pages > have && __builtin_wasm_memory_grow(0, pages - have) == SIZE_MAX)) {
        return (void *)-1;
    }
    return (void *)((heap_end += size) - size);
}

#undef HAVE_MALLOC
#define HAVE_MMAP 0
#define HAVE_MORECORE 1
#define MORECORE more_core
#define MORECORE_CANNOT_TRIM
#define MALLOC_ALIGNMENT 16
#define malloc_getpagesize PAGE_BYTES
#define DEFAULT_GRANULARITY (4 * PAGE_BYTES)
#include "stdlib/SDL_malloc.c"

void *malloc(size_t size) { return dlmalloc(size); }
void *calloc(size_t count, size_t size) { return dlcalloc(count, size); }
void *realloc(void *block, size_t size) { return dlrealloc(block, size); }
void free(void *block) { dlfree(block); }
void *aligned_alloc(size_t alignment, size_t size) { return dlmemalign(alignment, size); }

int posix_memalign(void **block, size_t alignment, size_t size) {
    return (*block = dlmemalign(alignment, size)) ? 0 : ENOMEM;
}
