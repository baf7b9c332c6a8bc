/* What the C code asks of its host: web/page/runtime in a browser, and canvas_arcade's sandbox at
 * build time. The sandbox answers 0 to whatever it does not know. */
#ifndef HOST_H
#define HOST_H

#include <stddef.h>

#define HOST(name) __attribute__((import_module("host"), import_name(#name))) host_##name
/* Marks a function that the host calls. */
#define EXPORTED(name) __attribute__((export_name(#name))) name

/* system.js */
double HOST(now)(void);
double HOST(date)(void);
int HOST(utcOffset)(double seconds);
void HOST(random)(void *out, size_t size);
void HOST(print)(int descriptor, const void *text, size_t size);
void HOST(languages)(char *out, size_t room);
void HOST(exit)(int code);

/* turns.js. `wait` is the one call that suspends the stack, and only where `canWait` allows.
 * The main thread is NULL. */
enum wait { FOR_TIME, FOR_FRAME, FOR_TURN, FOR_FILE, FOR_CODE, FOR_NEW_STACK };
enum entrance { TO_NOTHING, TO_STEP, TO_THREAD, TO_DEEPER_CALL };
int HOST(canWait)(void);
void HOST(wait)(const void *thread, enum wait what, double amount);
void HOST(wake)(const void *thread);
int HOST(startThread)(const void *thread);
void HOST(leave)(void);
double HOST(busyTime)(void);
void HOST(probeStack)(int levels);

/* frames.js */
int HOST(frameNumber)(void);
double HOST(frameInterval)(void);
double HOST(timeBetweenSteps)(void);
void HOST(holdNextFrame)(double milliseconds);
void HOST(stepped)(void);
void HOST(watch)(int is_drawing);

/* files.js. `openFile` gives the size of the file if it is compressed, or else one of these. */
enum { FILE_IS_PLAIN = 0, FILE_IS_LATE = -1 };
int HOST(openFile)(int file);
void HOST(readFile)(int file, size_t offset, void *out, size_t size);
int HOST(sameName)(const char *one, const char *other);

/* saves.js */
enum saved { SAVED_NOTHING, SAVED_FILE, SAVED_FOLDER };
void HOST(filesChanged)(void);
void HOST(save)(const char *path, enum saved kind, const void *data, size_t size, double date);

/* code.js */
int HOST(loadCode)(int part);

/* display.js */
void HOST(resize)(int width, int height);
void HOST(presented)(void);
void HOST(putPixels)(const void *rgba, int x, int y, int width, int height);
void HOST(setTitle)(const char *title);
void HOST(setCursor)(const char *css_name);
void HOST(setCursorImage)(const void *rgba, int width, int height, int hot_x, int hot_y);

/* window.js */
int HOST(screenSize)(int axis);
void HOST(setResizable)(int is_resizable, int width, int height, int has_own_pixels);
void HOST(setFullscreen)(int wanted);
int HOST(isFullscreen)(void);

/* events.js, input.js, pointer.js and typing.js */
void HOST(deliverInput)(void);
int HOST(hasFocus)(void);
void HOST(lockPointer)(int locked);
void HOST(setTyping)(int wanted);
void HOST(setTypingArea)(int x, int y, int width, int height);

/* clipboard.js. Asking whether it is being read starts that, where the browser may allow it. */
void HOST(setClipboard)(const char *text);
int HOST(isReadingClipboard)(void);
char *HOST(clipboard)(void); /* for the caller to free */

/* gamepads.js. Gives 0 for an empty place, or else a number that is new for each pad. */
int HOST(readPad)(int place, float *axes, float *buttons, char *name, size_t name_room);
int HOST(rumble)(int place, double low, double high);

/* audio.js */
int HOST(openAudio)(int sample_rate, int channels, int chunk_frames);
void HOST(closeAudio)(void);
void HOST(feedAudio)(void);

/* proxy.js */
void HOST(pushNumber)(int kind, double value);
void HOST(pushData)(int kind, const char *data, int size);
int HOST(apply)(void);
double HOST(resultNumber)(void);
void HOST(resultData)(char *out);
void HOST(release)(int handle);

#endif
