/* What the C code asks of JavaScript. Each `host_NAME` is `host.NAME` in js/start.js. */
#ifndef HOST_H
#define HOST_H

#include <emscripten/em_macros.h>

/* Marks a function that JavaScript calls. */
#define EXPORTED EMSCRIPTEN_KEEPALIVE

/* js/frames.js */
double host_now(void);
int host_frameNumber(void);
void host_holdNextFrame(double milliseconds);
void host_watch(int is_drawing);

/* js/display.js */
int host_screenSize(int axis);
void host_resize(int width, int height);
void host_putPixels(const void *rgba, int x, int y, int width, int height);
void host_presented(void);
void host_setTitle(const char *title);
void host_setCursor(const char *css_name);
void host_setCursorImage(const void *rgba, int width, int height, int hot_x, int hot_y);

/* js/input.js */
void host_deliverInput(void);
int host_hasFocus(void);
void host_lockPointer(int locked);

/* js/audio.js */
int host_openAudio(int sample_rate, int channels, int chunk_frames);
void host_closeAudio(void);
void host_feedAudio(void);

/* js/proxy.js */
void host_pushNumber(int kind, double value);
void host_pushData(int kind, const char *data, int size);
int host_apply(void);
double host_resultNumber(void);
void host_resultData(char *out);
void host_release(int handle);

/* js/late.js */
void host_loadLateCode(void);

/* Shared between the C files. */
void run_due_timers(void);
void convert_to_rgba(const void *xrgb, int pitch, void *rgba, int width, int height);

#endif
