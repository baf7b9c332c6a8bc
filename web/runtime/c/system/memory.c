/* Block copies that are quick for the small sizes, which the engines' own are not. */
#include <stdint.h>
#include <string.h>
#include <wasm_simd128.h>

/* From this size on, the engine's own copy is worth the cost of calling it. */
#define BULK_BYTES 256

typedef uint32_t __attribute__((aligned(1), may_alias)) Word;
typedef uint64_t __attribute__((aligned(1), may_alias)) LongWord;

/* Reads both ends before it writes either, so the two blocks may overlap. */
#define COPY_ENDS(Type)                                                                            \
    do {                                                                                           \
        const Type head = *(const Type *)from, tail = *(const Type *)(from + size - sizeof head);  \
        *(Type *)to = head;                                                                        \
        *(Type *)(to + size - sizeof head) = tail;                                                 \
    } while (0)

void *memmove(void *destination, const void *source, size_t size) {
    char *to = destination;
    const char *from = source;
    if (size > 16) {
        if (size >= BULK_BYTES || (size_t)(to - from) < size) {
            return __builtin_memmove(to, from, size);
        }
        const v128_t tail = wasm_v128_load(from + size - 16);
        for (size_t i = 0; i < size - 16; i += 16) {
            wasm_v128_store(to + i, wasm_v128_load(from + i));
        }
        wasm_v128_store(to + size - 16, tail);
    } else if (size >= 8) {
        COPY_ENDS(LongWord);
    } else if (size >= 4) {
        COPY_ENDS(Word);
    } else if (size) {
        const char first = from[0], middle = from[size / 2], last = from[size - 1];
        to[0] = first;
        to[size / 2] = middle;
        to[size - 1] = last;
    }
    return destination;
}

void *memcpy(void *, const void *, size_t) __attribute__((alias("memmove")));

void *memset(void *destination, int value, size_t size) {
    char *to = destination;
    if (size >= BULK_BYTES) {
        return __builtin_memset(to, value, size);
    }
    if (size >= 16) {
        const v128_t values = wasm_i8x16_splat(value);
        for (size_t i = 0; i < size - 16; i += 16) {
            wasm_v128_store(to + i, values);
        }
        wasm_v128_store(to + size - 16, values);
    } else {
#pragma clang loop vectorize(disable) unroll(disable)
        for (size_t i = 0; i < size; i++) {
            to[i] = value;
        }
    }
    return destination;
}

int memcmp(const void *one, const void *other, size_t size) {
    const unsigned char *a = one, *b = other;
    for (; size >= 8 && *(const LongWord *)a == *(const LongWord *)b; size -= 8) {
        a += 8, b += 8;
    }
    for (; size; size--, a++, b++) {
        if (*a != *b) {
            return *a - *b;
        }
    }
    return 0;
}
