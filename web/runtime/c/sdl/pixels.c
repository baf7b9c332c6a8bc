/* Pixel loops for WebAssembly SIMD, four pixels at a time. Patches have SDL and pygame call them,
 * and each gives the colours of the loop that it replaces. */
#include <stdint.h>
#include <wasm_simd128.h>

#define ALPHA_MASK 0xFF000000u
#define SCALAR _Pragma("clang loop vectorize(disable) unroll(disable)")
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Engines rebuild a literal vector at each use. One read from memory stays in a register. */
static volatile const uint32_t alpha_mask = ALPHA_MASK, low_bytes_mask = 0x00FF00FF;
/* Puts each pixel's lowest or top byte in both of its 16-bit lanes. */
static volatile const __i8x16 spreads[] = {
    {0, -1, 0, -1, 4, -1, 4, -1, 8, -1, 8, -1, 12, -1, 12, -1},
    {3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1}};

typedef struct {
    v128_t low_bytes, alpha, fade, spread;
} Constants;

/* x / 255, rounded down, for the product of two bytes. */
ALWAYS_INLINE v128_t divide_by_255(v128_t x, Constants k) {
    const v128_t one = wasm_u32x4_shr(k.alpha, 31);
    return wasm_u16x8_shr(wasm_i16x8_add(wasm_i16x8_add(x, one), wasm_u16x8_shr(x, 8)), 8);
}

ALWAYS_INLINE v128_t high_bytes(v128_t even, v128_t odd) {
    return wasm_i8x16_shuffle(even, odd, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31);
}

/* pygame's (256 * d + (s - d) * a + s) / 256 for each colour. `k.spread` finds a in `alphas`. */
ALWAYS_INLINE v128_t mix_colours(v128_t source, v128_t target, v128_t alphas, Constants k) {
    const v128_t weight = wasm_i8x16_swizzle(alphas, k.spread);
    const v128_t s_low = wasm_v128_and(source, k.low_bytes), s_high = wasm_u16x8_shr(source, 8);
    const v128_t d_low = wasm_v128_and(target, k.low_bytes), d_high = wasm_u16x8_shr(target, 8);
    const v128_t low = wasm_i16x8_add(wasm_i16x8_mul(wasm_i16x8_sub(s_low, d_low), weight), s_low);
    const v128_t high =
        wasm_i16x8_add(wasm_i16x8_mul(wasm_i16x8_sub(s_high, d_high), weight), s_high);
    return wasm_v128_andnot(wasm_i8x16_add(target, high_bytes(low, high)), k.alpha);
}

ALWAYS_INLINE v128_t blend(v128_t source, v128_t target, Constants k, int faded, int translucent) {
    v128_t alpha = wasm_u32x4_shr(source, 24);
    if (faded) {
        alpha = divide_by_255(wasm_i16x8_mul(alpha, k.fade), k);
    }
    if (!translucent) {
        return mix_colours(source, target, faded ? alpha : source, k);
    }
    /* A fully transparent target takes the source's colour as it is. */
    const v128_t under = wasm_u32x4_shr(target, 24);
    const v128_t is_empty = wasm_u32x4_shr(wasm_i32x4_eq(under, wasm_i32x4_splat(0)), 24);
    const v128_t overlap = divide_by_255(wasm_i16x8_mul(alpha, under), k);
    const v128_t combined = wasm_i32x4_sub(wasm_i32x4_add(alpha, under), overlap);
    const v128_t colours = mix_colours(source, target, wasm_v128_or(alpha, is_empty), k);
    return wasm_v128_or(colours, wasm_i32x4_shl(combined, 24));
}

ALWAYS_INLINE void blend_rows(const uint32_t *from, int from_skip, uint32_t *to, int to_skip,
                              int width, int height, int fade, int faded, int translucent,
                              int skips_clear) {
    const Constants k = {wasm_i32x4_splat(low_bytes_mask), wasm_i32x4_splat(alpha_mask),
                         wasm_i32x4_splat(fade), (v128_t)spreads[!faded]};
    for (; height--; from += from_skip, to += to_skip) {
        for (const uint32_t *const end = from + (width & ~7); from != end; from += 8, to += 8) {
            const v128_t one = wasm_v128_load(from), two = wasm_v128_load(from + 4);
            /* Much of a sprite is transparent, and then the target need not even be read. */
            if (!skips_clear || wasm_v128_any_true(wasm_v128_and(wasm_v128_or(one, two), k.alpha))) {
                wasm_v128_store(to, blend(one, wasm_v128_load(to), k, faded, translucent));
                wasm_v128_store(to + 4, blend(two, wasm_v128_load(to + 4), k, faded, translucent));
            }
        }
        if (width & 4) {
            wasm_v128_store(to, blend(wasm_v128_load(from), wasm_v128_load(to), k, faded, translucent));
            from += 4, to += 4;
        }
        SCALAR for (int left = width & 3; left--; from++, to++) {
            const v128_t source = wasm_v128_load32_zero(from), target = wasm_v128_load32_zero(to);
            *to = wasm_i32x4_extract_lane(blend(source, target, k, faded, translucent), 0);
        }
    }
}

/* pygame's alpha blit between 32-bit surfaces. A patch calls it in place of the SSE2 blitters,
 * which mostly take a pixel at a time. Skips are the pixels between one row's end and the next. */
void blend_alpha(const uint32_t *from, int from_skip, uint32_t *to, int to_skip, int width,
                 int height, int fade, int target_has_alpha, int target_blends) {
    if (target_has_alpha && (target_blends || fade != 255)) {
        blend_rows(from, from_skip, to, to_skip, width, height, fade, 1, 1, 0);
    } else if (target_has_alpha) {
        /* pygame zeroes this target's alpha, even under a clear pixel. */
        blend_rows(from, from_skip, to, to_skip, width, height, fade, 0, 0, 0);
    } else if (fade != 255) {
        blend_rows(from, from_skip, to, to_skip, width, height, fade, 1, 0, 1);
    } else {
        blend_rows(from, from_skip, to, to_skip, width, height, fade, 0, 0, 1);
    }
}

/* (a * a_weight + b * b_weight) / 256 for each byte. Weights have 16 bits and add up to 256. */
ALWAYS_INLINE v128_t weigh(v128_t a, v128_t a_weight, v128_t b, v128_t b_weight, v128_t low_bytes) {
    const v128_t low = wasm_i16x8_add(wasm_i16x8_mul(wasm_v128_and(a, low_bytes), a_weight),
                                      wasm_i16x8_mul(wasm_v128_and(b, low_bytes), b_weight));
    const v128_t high = wasm_i16x8_add(wasm_i16x8_mul(wasm_u16x8_shr(a, 8), a_weight),
                                       wasm_i16x8_mul(wasm_u16x8_shr(b, 8), b_weight));
    return high_bytes(low, high);
}

/* One row of smoothscale's vertical stretch, and of SDL's blit with `set_alpha`.
 * `b_weight` is out of 256, and the bits of `fill` are set in every pixel. */
void mix_rows(const uint32_t *a, const uint32_t *b, uint32_t *to, int width, int b_weight,
              uint32_t fill) {
    const v128_t of_a = wasm_i16x8_splat(256 - b_weight), of_b = wasm_i16x8_splat(b_weight);
    const v128_t low_bytes = wasm_i32x4_splat(low_bytes_mask), bits = wasm_i32x4_splat(fill);
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        const v128_t mix =
            weigh(wasm_v128_load(a + x), of_a, wasm_v128_load(b + x), of_b, low_bytes);
        wasm_v128_store(to + x, wasm_v128_or(mix, bits));
    }
    SCALAR for (; x < width; x++) {
        const v128_t mix =
            weigh(wasm_i32x4_splat(a[x]), of_a, wasm_i32x4_splat(b[x]), of_b, low_bytes);
        to[x] = wasm_i32x4_extract_lane(mix, 0) | fill;
    }
}

/* One row of smoothscale's horizontal stretch: pixel x mixes from[index[x]] with its neighbour,
 * by weights[2 * x] and weights[2 * x + 1]. Returns how many pixels it did, a multiple of four. */
int stretch_row(const uint32_t *from, uint32_t *to, int width, const int *index,
                const int *weights) {
    const v128_t low_bytes = wasm_i32x4_splat(low_bytes_mask);
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        const v128_t pairs_01 =
            wasm_v128_load64_lane(from + index[x + 1], wasm_v128_load64_zero(from + index[x]), 1);
        const v128_t pairs_23 =
            wasm_v128_load64_lane(from + index[x + 3], wasm_v128_load64_zero(from + index[x + 2]), 1);
        const v128_t weights_01 = wasm_v128_load(weights + 2 * x);
        const v128_t weights_23 = wasm_v128_load(weights + 2 * x + 4);
        wasm_v128_store(to + x, weigh(wasm_i32x4_shuffle(pairs_01, pairs_23, 0, 2, 4, 6),
                                      wasm_i32x4_shuffle(weights_01, weights_23, 0, 2, 4, 6),
                                      wasm_i32x4_shuffle(pairs_01, pairs_23, 1, 3, 5, 7),
                                      wasm_i32x4_shuffle(weights_01, weights_23, 1, 3, 5, 7),
                                      low_bytes));
    }
    return x;
}

/* One row of SDL's blit with a colour key. Pixels that are copied become `pixel & keep | fill`. */
void copy_unkeyed(const uint32_t *from, uint32_t *to, int width, uint32_t key, uint32_t key_mask,
                  uint32_t keep, uint32_t fill) {
#pragma clang loop vectorize(assume_safety) interleave(disable)
    for (int x = 0; x < width; x++) {
        const uint32_t hidden = -((from[x] & key_mask) == key);
        to[x] = (to[x] & hidden) | (((from[x] & keep) | fill) & ~hidden);
    }
}

/* The last stores overlap those before them, since most rows of a shape are short. */
void fill_row(uint32_t *to, int width, uint32_t colour) {
    const v128_t four = wasm_i32x4_splat(colour);
    if (width >= 8) {
        uint32_t *const last = to + width - 8;
        for (; to < last; to += 8) {
            wasm_v128_store(to, four);
            wasm_v128_store(to + 4, four);
        }
        wasm_v128_store(last, four);
        wasm_v128_store(last + 4, four);
    } else if (width >= 4) {
        wasm_v128_store(to, four);
        wasm_v128_store(to + width - 4, four);
    } else if (width > 0) {
        to[0] = to[width / 2] = to[width - 1] = colour;
    }
}

/* Puts a glyph's bytes into the alpha of text. Its width is a multiple of four; skips are bytes. */
void add_coverage(const uint8_t *from, int from_skip, char *to, int to_skip, int width, int height) {
    for (; height--; from += from_skip, to += to_skip) {
        for (const uint8_t *const end = from + width; from < end; from += 4, to += 16) {
            const v128_t bytes = wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(from));
            const v128_t alphas = wasm_i32x4_shl(wasm_u32x4_extend_low_u16x8(bytes), 24);
            wasm_v128_store(to, wasm_v128_or(wasm_v128_load(to), alphas));
        }
    }
}

/* `blend_alpha` onto an opaque target, for an image that was never converted: its red comes first. */
void blend_alpha_swapped(const uint32_t *from, int from_skip, uint32_t *to, int to_skip, int width,
                         int height, int fade) {
    extern void swap_red_and_blue(const void *, int, void *, int, uint32_t, uint32_t, uint32_t);
    enum { RUN = 1024 };
    static uint32_t swapped[RUN];
    for (; height--; from += width + from_skip, to += width + to_skip) {
        for (int x = 0; x < width; x += RUN) {
            const int count = width - x < RUN ? width - x : RUN;
            swap_red_and_blue(from + x, 4, swapped, count, ALPHA_MASK, 0, 0);
            blend_alpha(swapped, 0, to + x, 0, count, 1, fade, 0, 0);
        }
    }
}
