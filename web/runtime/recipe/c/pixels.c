/* Pixel loops written for WebAssembly SIMD. */
#include <stdint.h>
#include <wasm_simd128.h>

#include "host.h"

#define ALPHA_MASK 0xFF000000u

/* From SDL's XRGB words to the canvas's opaque R, G, B, A bytes. */
void convert_to_rgba(const void *xrgb, int pitch, void *rgba, int width, int height) {
    const v128_t order = wasm_i8x16_const(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
    const v128_t opaque = wasm_i32x4_splat(ALPHA_MASK);
    uint32_t *to = rgba;
    for (int y = 0; y < height; y++, to += width) {
        const uint32_t *from = (const uint32_t *)((const char *)xrgb + y * pitch);
        int x = 0;
#pragma clang loop unroll_count(4)
        for (; x + 4 <= width; x += 4) {
            const v128_t pixels = wasm_i8x16_swizzle(wasm_v128_load(from + x), order);
            wasm_v128_store(to + x, wasm_v128_or(pixels, opaque));
        }
        for (; x < width; x++) {
            to[x] = __builtin_bswap32(from[x]) >> 8 | ALPHA_MASK;
        }
    }
}
