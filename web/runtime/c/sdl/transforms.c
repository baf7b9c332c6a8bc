/* Turning, scaling, masking and converting 32-bit pixels with WebAssembly SIMD. Patches have SDL and
 * pygame call these, and each gives the pixels of the loop that it replaces. */
#include <stdint.h>
#include <string.h>
#include <wasm_simd128.h>

#define SCALAR _Pragma("clang loop vectorize(disable) unroll(disable)")
#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE v128_t gather(const char *pixels, v128_t offsets) {
    v128_t four = wasm_v128_load32_zero(pixels + wasm_i32x4_extract_lane(offsets, 0));
    four = wasm_v128_load32_lane(pixels + wasm_i32x4_extract_lane(offsets, 1), four, 1);
    four = wasm_v128_load32_lane(pixels + wasm_i32x4_extract_lane(offsets, 2), four, 2);
    return wasm_v128_load32_lane(pixels + wasm_i32x4_extract_lane(offsets, 3), four, 3);
}

/* One row of `rotate`. Places have 16 bits of fraction. Returns how many pixels it did. */
int rotate_row(const char *from, int pitch, int x_limit, int y_limit, uint32_t *to, int width,
               int x, int y, int x_step, int y_step, uint32_t background) {
    const v128_t behind = wasm_i32x4_splat(background), pitches = wasm_i32x4_splat(pitch);
    const v128_t x_limits = wasm_i32x4_splat(x_limit), y_limits = wasm_i32x4_splat(y_limit);
    const v128_t x_steps = wasm_i32x4_splat(4 * x_step), y_steps = wasm_i32x4_splat(4 * y_step);
    v128_t xs = wasm_i32x4_make(x, x + x_step, x + 2 * x_step, x + 3 * x_step);
    v128_t ys = wasm_i32x4_make(y, y + y_step, y + 2 * y_step, y + 3 * y_step);
    int done = 0;
    for (; done + 4 <= width && x_limit >= 0 && y_limit >= 0; done += 4) {
        const v128_t inside = wasm_v128_and(wasm_u32x4_le(xs, x_limits), wasm_u32x4_le(ys, y_limits));
        v128_t four = behind;
        if (wasm_v128_any_true(inside)) {
            const v128_t offsets = wasm_i32x4_add(wasm_i32x4_mul(wasm_u32x4_shr(ys, 16), pitches),
                                                  wasm_i32x4_shl(wasm_u32x4_shr(xs, 16), 2));
            four = wasm_v128_bitselect(gather(from, wasm_v128_and(offsets, inside)), behind, inside);
        }
        wasm_v128_store(to + done, four);
        xs = wasm_i32x4_add(xs, x_steps);
        ys = wasm_i32x4_add(ys, y_steps);
    }
    return done;
}

/* a + ((b - a) * weight >> 16) for each 16-bit lane, where a and b are bytes. The weight comes as
 * its two bytes, since splitting the product keeps every step within 16 bits. */
ALWAYS_INLINE v128_t between(v128_t a, v128_t b, v128_t high, v128_t low) {
    const v128_t rest = wasm_u16x8_shr(wasm_i16x8_add(wasm_i16x8_mul(b, low), wasm_i16x8_sub(
        wasm_i16x8_shl(a, 8), wasm_i16x8_mul(a, low))), 8);
    const v128_t coarse = wasm_i16x8_add(wasm_i16x8_shl(a, 8), wasm_i16x8_mul(wasm_i16x8_sub(b, a), high));
    return wasm_u16x8_shr(wasm_i16x8_add(coarse, wasm_i16x8_sub(rest, a)), 8);
}

/* rotozoom's mix of four pixels' neighbourhoods, each inside the source. */
ALWAYS_INLINE v128_t mix_four(const char *from, int pitch, v128_t xs, v128_t ys, v128_t bytes) {
    const v128_t offsets =
        wasm_i32x4_add(wasm_i32x4_mul(wasm_u32x4_shr(ys, 16), wasm_i32x4_splat(pitch)),
                       wasm_i32x4_shl(wasm_u32x4_shr(xs, 16), 2));
    const char *const at[4] = {from + wasm_i32x4_extract_lane(offsets, 0),
                               from + wasm_i32x4_extract_lane(offsets, 1),
                               from + wasm_i32x4_extract_lane(offsets, 2),
                               from + wasm_i32x4_extract_lane(offsets, 3)};
    const v128_t across = wasm_i16x8_shuffle(xs, xs, 0, 0, 2, 2, 4, 4, 6, 6);
    const v128_t down = wasm_i16x8_shuffle(ys, ys, 0, 0, 2, 2, 4, 4, 6, 6);
    const v128_t x_high = wasm_u16x8_shr(across, 8), x_low = wasm_v128_and(across, bytes);
    const v128_t y_high = wasm_u16x8_shr(down, 8), y_low = wasm_v128_and(down, bytes);
    v128_t even[2], odd[2];
#pragma clang loop unroll(full)
    for (int row = 0; row < 2; row++) {
        const int below = row * pitch;
        const v128_t one = wasm_v128_load64_lane(at[1] + below, wasm_v128_load64_zero(at[0] + below), 1);
        const v128_t two = wasm_v128_load64_lane(at[3] + below, wasm_v128_load64_zero(at[2] + below), 1);
        const v128_t left = wasm_i32x4_shuffle(one, two, 0, 2, 4, 6);
        const v128_t right = wasm_i32x4_shuffle(one, two, 1, 3, 5, 7);
        even[row] = between(wasm_v128_and(left, bytes), wasm_v128_and(right, bytes), x_high, x_low);
        odd[row] = between(wasm_u16x8_shr(left, 8), wasm_u16x8_shr(right, 8), x_high, x_low);
    }
    return wasm_v128_or(between(even[0], even[1], y_high, y_low),
                        wasm_i16x8_shl(between(odd[0], odd[1], y_high, y_low), 8));
}

/* Goes along a row of `rotozoom` while four pixels at a time lie wholly inside the source, or wholly
 * outside it. Returns how many it did. */
int rotozoom_run(const char *from, int pitch, int from_width, int from_height, uint32_t *to,
                 int width, int x, int y, int x_step, int y_step) {
    static volatile const uint16_t low_byte = 0xFF;
    const v128_t bytes = wasm_i16x8_splat(low_byte), one = wasm_i32x4_splat(1 << 16);
    const v128_t right = wasm_i32x4_splat((from_width - 1) << 16);
    const v128_t bottom = wasm_i32x4_splat((from_height - 1) << 16);
    const v128_t two = wasm_i32x4_add(one, one);
    v128_t xs = wasm_i32x4_make(x, x + x_step, x + 2 * x_step, x + 3 * x_step);
    v128_t ys = wasm_i32x4_make(y, y + y_step, y + 2 * y_step, y + 3 * y_step);
    int done = 0;
    for (; done + 4 <= width && from_width && from_height; done += 4) {
        if (wasm_i32x4_all_true(wasm_v128_and(wasm_u32x4_lt(xs, right), wasm_u32x4_lt(ys, bottom)))) {
            wasm_v128_store(to + done, mix_four(from, pitch, xs, ys, bytes));
        } else if (wasm_v128_any_true(wasm_v128_and(
                       wasm_u32x4_lt(wasm_i32x4_add(xs, one), wasm_i32x4_add(right, two)),
                       wasm_u32x4_lt(wasm_i32x4_add(ys, one), wasm_i32x4_add(bottom, two))))) {
            break;
        }
        xs = wasm_i32x4_add(xs, wasm_i32x4_splat(4 * x_step));
        ys = wasm_i32x4_add(ys, wasm_i32x4_splat(4 * y_step));
    }
    return done;
}

/* Where a row grows, any four of its pixels come from four neighbours. Returns how many it did. */
ALWAYS_INLINE int widen_row(const uint32_t *row, int from_width, uint32_t *to, int width,
                            uint32_t step) {
    static volatile const uint32_t fraction = 0xFFFF, each_byte = 0x04040404, first = 0x03020100;
    const v128_t fractions = wasm_i32x4_splat(fraction), bytes = wasm_i32x4_splat(each_byte);
    const v128_t firsts = wasm_i32x4_splat(first), ahead = wasm_i32x4_make(0, step, 2 * step, 3 * step);
    int done = 0;
    for (uint32_t x = step / 2; done + 4 <= width && (x >> 16) + 4 <= from_width; x += 4 * step) {
        const v128_t xs = wasm_i32x4_add(wasm_v128_and(wasm_i32x4_splat(x), fractions), ahead);
        const v128_t order = wasm_i32x4_add(wasm_i32x4_mul(wasm_u32x4_shr(xs, 16), bytes), firsts);
        wasm_v128_store(to + done, wasm_i8x16_swizzle(wasm_v128_load(row + (x >> 16)), order));
        done += 4;
    }
    return done;
}

/* SDL's scaling to the nearest pixel, for a source under 32,768 pixels wide. */
void scale_nearest(const char *from, int from_width, int from_height, int from_pitch, char *to,
                   int width, int height, int pitch) {
    const uint32_t x_step = ((uint64_t)from_width << 16) / width;
    const uint64_t y_step = ((uint64_t)from_height << 16) / height;
    const uint32_t *previous = NULL;
    for (uint64_t y = y_step / 2; height--; y += y_step, to += pitch) {
        const uint32_t *const row = (const uint32_t *)(from + (y >> 16) * from_pitch);
        if (row == previous) {
            memcpy(to, to - pitch, 4 * width);
            continue;
        }
        previous = row;
        uint32_t *const out = (uint32_t *)to;
        const int done = width >= from_width ? widen_row(row, from_width, out, width, x_step) : 0;
        uint32_t x = x_step / 2 + done * x_step;
#pragma clang loop vectorize(disable) unroll_count(8)
        for (int i = done; i < width; i++, x += x_step) {
            out[i] = row[x >> 16];
        }
    }
}

/* A bit for each of 32 pixels whose top byte is above the threshold. */
uint32_t mask_word(const uint32_t *pixels, int threshold) {
    const v128_t least = wasm_i8x16_splat(threshold);
    uint32_t word = 0;
#pragma clang loop unroll(full)
    for (int x = 0; x < 32; x += 16) {
#define ALPHAS(at) wasm_u32x4_shr(wasm_v128_load(pixels + x + at), 24)
        const v128_t alphas = wasm_u8x16_narrow_i16x8(wasm_u16x8_narrow_i32x4(ALPHAS(0), ALPHAS(4)),
                                                      wasm_u16x8_narrow_i32x4(ALPHAS(8), ALPHAS(12)));
        word |= wasm_i8x16_bitmask(wasm_u8x16_gt(alphas, least)) << x;
    }
    return word;
}

/* One row from an image as it is loaded, with red first and 3 or 4 bytes a pixel, to the display's
 * order. The top byte is the source's where `copied` has bits, the target's where `kept` has, and
 * otherwise `fill`. */
void swap_red_and_blue(const uint8_t *from, int size, uint32_t *to, int width, uint32_t copied,
                       uint32_t kept, uint32_t fill) {
    static volatile const __u8x16 orders[] = {{2, 1, 0, 0, 5, 4, 3, 0, 8, 7, 6, 0, 11, 10, 9, 0},
                                              {2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15}};
    const v128_t order = (v128_t)orders[size - 3], taken = wasm_i32x4_splat(copied | 0xFFFFFF);
    const v128_t keeps = wasm_i32x4_splat(kept), fills = wasm_i32x4_splat(fill);
    int x = 0;
    for (; x + (size == 3 ? 6 : 4) <= width; x += 4) {
        const v128_t four = wasm_v128_and(wasm_i8x16_swizzle(wasm_v128_load(from + x * size), order), taken);
        const v128_t top = wasm_v128_or(wasm_v128_and(wasm_v128_load(to + x), keeps), fills);
        wasm_v128_store(to + x, wasm_v128_or(four, top));
    }
    SCALAR for (; x < width; x++) {
        const uint8_t *const pixel = from + x * size;
        to[x] = pixel[0] << 16 | pixel[1] << 8 | pixel[2] | (pixel[size - 1] << 24 & copied) |
                (to[x] & kept) | fill;
    }
}
