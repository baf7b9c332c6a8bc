/* SDL's Emscripten configuration, less the parts that a pygame page cannot use. */
#include "SDL_config.h"

#undef HAVE_DLOPEN
#undef HAVE_ICONV
#undef HAVE_ICONV_H
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_LOADSO_DLOPEN
#undef SDL_POWER_EMSCRIPTEN
#undef SDL_SENSOR_DUMMY
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2

#define SDL_ASSERT_LEVEL 0
#define SDL_HAVE_YUV 0
#define SDL_LOADSO_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_VIDEO_DRIVER_DUMMY 1
