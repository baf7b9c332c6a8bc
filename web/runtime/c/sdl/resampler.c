/* SDL's change of a sound's rate, with WebAssembly SIMD. The weights are SDL's, and only the order
 * of their sum differs. They repeat, so each set is worked out once for all frames that share it. */
#include <wasm_simd128.h>

#include "SDL_stdinc.h"
#include "audio/SDL_audio_resampler_filter.h"

#define WING (RESAMPLER_ZERO_CROSSINGS + 1)
#define STEP RESAMPLER_SAMPLES_PER_ZERO_CROSSING
#define RUN_FRAMES 4096 /* few enough to stay in the processor's cache */

static float weight(int index, float between) {
    return index < RESAMPLER_FILTER_SIZE
               ? ResamplerFilter[index] + between * ResamplerFilterDifference[index]
               : 0;
}

static inline __attribute__((always_inline)) void
filter(int channels, int fraction, int rate, const float *from, int from_step, float *to,
       int to_step, const float *end) {
    const float between = (float)fraction / rate;
    const int left = fraction * STEP / rate, right = (rate - fraction) * STEP / rate;
    float weights[2 * 2 * WING];
    for (int i = 0; i < WING * channels; i++) {
        weights[WING * channels - 1 - i] = weight(left + i / channels * STEP, between);
        weights[WING * channels + i] = weight(right + i / channels * STEP, 1 - between);
    }
    for (; to < end; from += from_step * channels, to += to_step * channels) {
        __f32x4 sum = {0};
#pragma clang loop unroll(full)
        for (int i = 0; i < 2 * WING * channels; i += 4) {
            sum += (__f32x4)wasm_v128_load(from + i) * (__f32x4)wasm_v128_load(weights + i);
        }
        if (channels == 1) {
            to[0] = sum[0] + sum[1] + sum[2] + sum[3];
        } else {
            to[0] = sum[0] + sum[2];
            to[1] = sum[1] + sum[3];
        }
    }
}

/* Makes frames from number `first` on, while they need no padding. Returns how many. */
int resample_run(int channels, int from_rate, int rate, const float *from, int from_frames,
                 float *to, int first, int frames) {
    const Sint64 unpadded = (Sint64)(from_frames - WING) * rate / from_rate;
    const int count = SDL_min(SDL_min(unpadded, frames) - first, RUN_FRAMES);
    if (channels > 2 || count <= 0 || (Sint64)first * from_rate / rate < WING - 1) {
        return 0;
    }
    int common = rate;
    for (int rest = from_rate, next; rest; common = rest, rest = next) {
        next = common % rest;
    }
    for (int i = 0; i < SDL_min(rate / common, count); i++) {
        const Sint64 place = (Sint64)(first + i) * from_rate;
        const float *const window = from + (place / rate - (WING - 1)) * channels;
        const int fraction = place % rate, from_step = from_rate / common, step = rate / common;
        if (channels == 1) {
            filter(1, fraction, rate, window, from_step, to + i, step, to + count);
        } else {
            filter(2, fraction, rate, window, from_step, to + 2 * i, step, to + 2 * count);
        }
    }
    return count;
}
