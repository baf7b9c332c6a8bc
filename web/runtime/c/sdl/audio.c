/* SDL's audio driver: audio.js asks for a chunk of samples whenever it is running short. */
#include "SDL_internal.h"
#include "SDL_audio.h"
#include "audio/SDL_audio_c.h"
#include "audio/SDL_sysaudio.h"

#include "host.h"

/* The rates that the Web Audio specification makes every browser accept. */
#define MIN_RATE_HZ 8000
#define MAX_RATE_HZ 96000
#define CHUNK_FRAMES 256

static SDL_AudioDevice *device;

/* Returns CHUNK_FRAMES interleaved frames of floats. */
const void *EXPORTED(audio_mix)(void) {
    const SDL_AudioSpec *wanted = &device->callbackspec;
    Uint8 *buffer = device->work_buffer;
    if (SDL_AtomicGet(&device->paused)) {
        return SDL_memset(buffer, 0, device->spec.size);
    }
    if (!device->stream) {
        wanted->callback(wanted->userdata, buffer, wanted->size);
        return buffer;
    }
    while (SDL_AudioStreamAvailable(device->stream) < (int)device->spec.size) {
        wanted->callback(wanted->userdata, buffer, wanted->size);
        if (SDL_AudioStreamPut(device->stream, buffer, wanted->size) < 0) {
            return SDL_memset(buffer, 0, device->spec.size);
        }
    }
    SDL_AudioStreamGet(device->stream, buffer, device->spec.size);
    return buffer;
}

static int open_device(SDL_AudioDevice *opened, const char *name) {
    SDL_AudioSpec *spec = &opened->spec;
    spec->format = AUDIO_F32SYS;
    spec->freq = SDL_clamp(spec->freq, MIN_RATE_HZ, MAX_RATE_HZ);
    spec->channels = SDL_min(spec->channels, 2);
    spec->samples = CHUNK_FRAMES;
    SDL_CalculateAudioSpec(spec);
    if (!host_openAudio(spec->freq, spec->channels, CHUNK_FRAMES)) {
        return SDL_SetError("This browser has no audio device");
    }
    /* SDL closes only a device that has private data. */
    opened->hidden = (void *)opened;
    device = opened;
    return 0;
}

static void close_device(SDL_AudioDevice *closed) { host_closeAudio(); }

static void no_lock(SDL_AudioDevice *locked) {}

static SDL_bool init_driver(SDL_AudioDriverImpl *driver) {
    driver->OpenDevice = open_device;
    driver->CloseDevice = close_device;
    driver->LockDevice = driver->UnlockDevice = no_lock;
    driver->OnlyHasDefaultOutputDevice = SDL_TRUE;
    driver->ProvidesOwnCallbackThread = SDL_TRUE;
    return SDL_TRUE;
}

AudioBootStrap EMSCRIPTENAUDIO_bootstrap = {"emscripten", "Web Audio", init_driver, SDL_FALSE};
