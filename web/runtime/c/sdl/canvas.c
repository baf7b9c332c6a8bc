/* Puts pixels on the canvas. A flip uploads only the tiles that have changed, which it knows by a
 * 128-bit hash of each: a copy to compare with would take as much memory as the screen. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wasm_simd128.h>

#include "canvas.h"
#include "host.h"

#define TILE_WIDTH 64
#define TILE_HEIGHT 16
#define LANES 8 /* hashes that run side by side, to keep the processor busy */
/* Unchanged tiles between two changed ones go along, up to about the cost of another upload. */
#define WIDEST_GAP 4
/* Pixels are converted a strip at a time, so that the browser reads them from the CPU's cache. */
#define STRIP_PIXELS (32 * 1024)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct {
    v128_t hash;
    int is_known;
} Tile;

static Tile *tiles;
static int width, height, columns, rows;

/* Engines rebuild a literal vector at each use. One read from memory stays in a register. */
static volatile const uint32_t multiplier = 0x9E3779B1;

void EXPORTED(canvas_forget)(void) {
    if (tiles) {
        memset(tiles, 0, columns * rows * sizeof *tiles);
    }
}

int canvas_resize(int new_width, int new_height) {
    if (!tiles || width != new_width || height != new_height) {
        width = new_width;
        height = new_height;
        columns = (width + TILE_WIDTH - 1) / TILE_WIDTH;
        rows = (height + TILE_HEIGHT - 1) / TILE_HEIGHT;
        free(tiles);
        tiles = calloc(columns * rows, sizeof *tiles);
        host_resize(width, height);
    }
    return tiles != NULL;
}

static void upload(const char *xrgb, int pitch, int x, int y, int w, int h) {
    extern void swap_red_and_blue(const void *, int, void *, int, uint32_t, uint32_t, uint32_t);
    static uint32_t strip[STRIP_PIXELS];
    if (w > STRIP_PIXELS) {
        upload(xrgb, pitch, x + STRIP_PIXELS, y, w - STRIP_PIXELS, h);
        w = STRIP_PIXELS;
    }
    for (const int bottom = y + h; y < bottom; y += h) {
        h = MIN(STRIP_PIXELS / w, bottom - y);
        for (int row = 0; row < h; row++) {
            swap_red_and_blue(xrgb + (y + row) * pitch + 4 * x, 4, strip + row * w, w, 0, 0, 0xFF000000);
        }
        host_putPixels(strip, x, y, w, h);
    }
}

/* One to one in each argument, so a single changed pixel always changes the hash. */
ALWAYS_INLINE v128_t mix(v128_t hash, v128_t pixels, v128_t factor) {
    const v128_t product = wasm_i32x4_mul(wasm_v128_xor(hash, pixels), factor);
    return wasm_v128_xor(product, wasm_u32x4_shr(product, 15));
}

static int has_changed(const char *xrgb, int pitch, int column, int row) {
    const v128_t factor = wasm_i32x4_splat(multiplier);
    const int left = MIN(column * TILE_WIDTH, width - TILE_WIDTH), top = row * TILE_HEIGHT;
    v128_t lanes[LANES] = {factor, factor, factor, factor, factor, factor, factor, factor};
    const char *line = xrgb + top * pitch + 4 * left;
    for (int y = top; y < MIN(top + TILE_HEIGHT, height); y++, line += pitch) {
#pragma clang loop unroll(full)
        for (int i = 0; i < TILE_WIDTH / 4; i++) {
            lanes[i % LANES] = mix(lanes[i % LANES], wasm_v128_load(line + 16 * i), factor);
        }
    }
    v128_t hash = factor;
#pragma clang loop unroll(full)
    for (int i = 0; i < LANES; i++) {
        hash = mix(hash, lanes[i], factor);
    }
    Tile *const tile = &tiles[row * columns + column];
    const Tile before = *tile;
    *tile = (Tile){hash, 1};
    return !before.is_known || wasm_v128_any_true(wasm_v128_xor(before.hash, tile->hash));
}

static void upload_changes(const char *xrgb, int pitch) {
    for (int row = 0; row < rows; row++) {
        const int y = row * TILE_HEIGHT;
        for (int column = 0, first = -1, last = 0; column < columns; column++) {
            if (has_changed(xrgb, pitch, column, row)) {
                first = first < 0 ? column : first;
                last = column;
            }
            if (first >= 0 && (column - last > WIDEST_GAP || column == columns - 1)) {
                const int x = first * TILE_WIDTH, right = MIN((last + 1) * TILE_WIDTH, width);
                upload(xrgb, pitch, x, y, right - x, MIN(TILE_HEIGHT, height - y));
                first = -1;
            }
        }
    }
}

/* A game that names an area has already said what changed. */
void canvas_copy(const void *xrgb, int pitch, int x, int y, int w, int h) {
    if (w == width && h == height && width >= TILE_WIDTH) {
        upload_changes(xrgb, pitch);
        return;
    }
    upload(xrgb, pitch, x, y, w, h);
    for (int row = y / TILE_HEIGHT; row * TILE_HEIGHT < y + h; row++) {
        for (int column = x / TILE_WIDTH; column * TILE_WIDTH < x + w; column++) {
            tiles[row * columns + column].is_known = 0;
        }
    }
}
