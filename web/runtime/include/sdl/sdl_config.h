/* SDL's configuration for Emscripten, whose driver names c/sdl takes, less what a page cannot use. */
#define SDL_config_h_
#include "SDL_config_emscripten.h"

#undef HAVE_DLOPEN
#undef HAVE_FSEEKO64
#undef HAVE_ICONV
#undef HAVE_ICONV_H
#undef HAVE_MPROTECT
#undef HAVE_SETJMP
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
#undef HAVE_SYSCONF
#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_LOADSO_DLOPEN
#undef SDL_POWER_EMSCRIPTEN
#undef SDL_SENSOR_DUMMY
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2

#define DYNAPI_NEEDS_DLOPEN 1
#define SDL_ASSERT_LEVEL 0
#define SDL_HAVE_YUV 0
#define SDL_LOADSO_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_VIDEO_DRIVER_DUMMY 1
