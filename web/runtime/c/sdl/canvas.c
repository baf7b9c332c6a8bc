/* What the canvas shows. A flip is compared with a copy of it, and only what differs is uploaded,
 * once for each turn of the browser. */
#include <stdint.h>
#include <stdlib.h>
#include <wasm_simd128.h>

#include "canvas.h"
#include "host.h"

#define BAND_ROWS 16
#define BLOCK 16 /* pixels that are compared at once */
#define OPAQUE 0xFF000000u
/* Two bands go in one upload if that adds fewer pixels than this: about the cost of a call. */
#define UPLOAD_COST_PIXELS 8192
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct {
    int left, right;
} Span;

static uint32_t *shown; /* opaque R, G, B, A bytes */
static Span *changed;   /* for each band of rows */
static int width, height, bands;

/* Engines rebuild a literal vector at each use. One read from memory stays in a register. */
static volatile const uint32_t opaque_bits = OPAQUE;
static volatile const __u8x16 rgba_order = {2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15};

int canvas_resize(int new_width, int new_height) {
    if (!shown || width != new_width || height != new_height) {
        free(shown);
        free(changed);
        width = new_width;
        height = new_height;
        bands = (height + BAND_ROWS - 1) / BAND_ROWS;
        shown = calloc((size_t)width * height, sizeof *shown); /* Clear, so unlike any picture. */
        changed = calloc(bands, sizeof *changed);
        host_resize(width, height);
    }
    return shown && changed;
}

ALWAYS_INLINE v128_t to_rgba(const uint32_t *xrgb, v128_t order, v128_t opaque) {
    return wasm_v128_or(wasm_i8x16_swizzle(wasm_v128_load(xrgb), order), opaque);
}

ALWAYS_INLINE int differs(const uint32_t *xrgb, const uint32_t *rgba, v128_t order, v128_t opaque) {
    v128_t bits = wasm_v128_xor(to_rgba(xrgb, order, opaque), wasm_v128_load(rgba));
#pragma clang loop unroll(full)
    for (int x = 4; x < BLOCK; x += 4) {
        bits = wasm_v128_or(bits, wasm_v128_xor(to_rgba(xrgb + x, order, opaque),
                                                wasm_v128_load(rgba + x)));
    }
    return wasm_v128_any_true(bits);
}

static void widen(Span *span, int left, int right) {
    *span = span->right ? (Span){left < span->left ? left : span->left,
                                 right > span->right ? right : span->right}
                        : (Span){left, right};
}

static void copy_row(const uint32_t *from, uint32_t *to, int left, int right, Span *span) {
    const v128_t order = (v128_t)rgba_order, opaque = wasm_i32x4_splat(opaque_bits);
#pragma clang loop vectorize(disable) unroll(disable)
    for (; (right - left) % BLOCK; right--) {
        const uint32_t pixel = __builtin_bswap32(from[right - 1]) >> 8 | OPAQUE;
        if (to[right - 1] != pixel) {
            to[right - 1] = pixel;
            widen(span, right - 1, right);
        }
    }
    while (left < right && !differs(from + left, to + left, order, opaque)) {
        left += BLOCK;
    }
    while (left < right && !differs(from + right - BLOCK, to + right - BLOCK, order, opaque)) {
        right -= BLOCK;
    }
    if (left < right) {
        widen(span, left, right);
    }
#pragma clang loop unroll_count(4)
    for (int x = left; x < right; x += 4) {
        wasm_v128_store(to + x, to_rgba(from + x, order, opaque));
    }
}

void canvas_copy(const void *xrgb, int pitch, int x, int y, int w, int h) {
    for (int row = y; row < y + h; row++) {
        const uint32_t *from = (const uint32_t *)((const char *)xrgb + row * pitch);
        copy_row(from, shown + row * width, x, x + w, &changed[row / BAND_ROWS]);
    }
}

static void upload(Span span, int first_band, int end_band) {
    const int top = first_band * BAND_ROWS, bottom = end_band < bands ? end_band * BAND_ROWS : height;
    host_putPixels(shown, span.left, top, span.right - span.left, bottom - top);
}

void EXPORTED(canvas_upload)(void) {
    Span run = {0};
    int start = 0;
    for (int band = 0; band <= bands; band++) {
        const Span span = band < bands ? changed[band] : (Span){0};
        Span both = run;
        widen(&both, span.left, span.right);
        const int added = (both.right - both.left) * (band - start + 1) -
                          (run.right - run.left) * (band - start) - (span.right - span.left);
        if (run.right && span.right && added * BAND_ROWS < UPLOAD_COST_PIXELS) {
            run = both;
        } else {
            if (run.right) {
                upload(run, start, band);
            }
            run = span;
            start = band;
        }
        if (band < bands) {
            changed[band] = (Span){0};
        }
    }
}
