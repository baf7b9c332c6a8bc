/* MIDI files for SDL_mixer, played by Sonivox. It stands where Timidity would, which needs tens of
 * megabytes of instruments where Sonivox has 200 kB of its own. */
#include "eas.h"
#include "music.h"

#define BLOCK_SAMPLES 1024 /* more than Sonivox renders at a time */

typedef struct {
    Uint8 *bytes;
    size_t size;
    EAS_FILE file;
    EAS_DATA_HANDLE synth;
    EAS_HANDLE song;
    EAS_I32 milliseconds;
    SDL_AudioStream *stream;
    int volume, plays_left;
} Music;

static int read_at(void *context, void *out, int offset, int size) {
    const Music *music = context;
    if (offset < 0 || offset >= music->size || size < 0) {
        return 0;
    }
    size = SDL_min(size, music->size - offset);
    SDL_memcpy(out, music->bytes + offset, size);
    return size;
}

static int size_of(void *context) { return ((Music *)context)->size; }

static void close_song(Music *music) {
    if (music->song) {
        EAS_CloseFile(music->synth, music->song);
    }
    if (music->synth) {
        EAS_Shutdown(music->synth);
    }
    music->song = NULL;
    music->synth = NULL;
}

/* A new synthesiser each time, so that no note or controller of the last play lingers. */
static int seek(void *context, double seconds) {
    Music *music = context;
    close_song(music);
    if (EAS_Init(&music->synth) || EAS_OpenFile(music->synth, &music->file, &music->song) ||
        EAS_Prepare(music->synth, music->song) ||
        EAS_ParseMetaData(music->synth, music->song, &music->milliseconds)) {
        return Mix_SetError("Not a MIDI file that can be played");
    }
    const EAS_I32 position = SDL_min(seconds * 1000, music->milliseconds - 1);
    return position > 0 && EAS_Locate(music->synth, music->song, position, EAS_FALSE)
               ? Mix_SetError("Could not seek in the MIDI file")
               : 0;
}

static void delete(void *context) {
    Music *music = context;
    close_song(music);
    SDL_FreeAudioStream(music->stream);
    SDL_free(music->bytes);
    SDL_free(music);
}

static void *create(SDL_RWops *source, int close_source) {
    const S_EAS_LIB_CONFIG *config = EAS_Config();
    Music *music = SDL_calloc(1, sizeof *music);
    if (!music) {
        SDL_OutOfMemory();
        return NULL;
    }
    music->volume = MIX_MAX_VOLUME;
    music->file = (EAS_FILE){music, read_at, size_of};
    music->bytes = SDL_LoadFile_RW(source, &music->size, 0);
    music->stream = SDL_NewAudioStream(AUDIO_S16SYS, config->numChannels, config->sampleRate,
                                       music_spec.format, music_spec.channels, music_spec.freq);
    if (!music->bytes || !music->stream || seek(music, 0) < 0) {
        delete(music);
        return NULL;
    }
    if (close_source) {
        SDL_RWclose(source);
    }
    return music;
}

static int play(void *context, int count) {
    Music *music = context;
    music->plays_left = count;
    SDL_AudioStreamClear(music->stream);
    return seek(music, 0);
}

static int get_some(void *context, void *out, int size, SDL_bool *done) {
    Music *music = context;
    const S_EAS_LIB_CONFIG *config = EAS_Config();
    EAS_PCM block[BLOCK_SAMPLES];
    EAS_I32 frames;
    EAS_STATE state;
    int filled;
    while (!(filled = SDL_AudioStreamGet(music->stream, out, size)) && music->plays_left) {
        if (EAS_Render(music->synth, block, config->mixBufferSize, &frames) ||
            EAS_State(music->synth, music->song, &state) || state == EAS_STATE_ERROR ||
            SDL_AudioStreamPut(music->stream, block, frames * config->numChannels * sizeof *block)) {
            return Mix_SetError("The MIDI file is damaged");
        }
        if (state == EAS_STATE_STOPPED) {
            music->plays_left -= music->plays_left > 0;
            if (music->plays_left ? seek(music, 0) : SDL_AudioStreamFlush(music->stream)) {
                return -1;
            }
        }
    }
    *done = !filled;
    return filled;
}

static int get_audio(void *context, void *out, int size) {
    return music_pcm_getaudio(context, out, size, ((Music *)context)->volume, get_some);
}

static void set_volume(void *context, int volume) { ((Music *)context)->volume = volume; }

static int get_volume(void *context) { return ((Music *)context)->volume; }

static double duration(void *context) { return ((Music *)context)->milliseconds / 1e3; }

Mix_MusicInterface Mix_MusicInterface_TIMIDITY = {
    .tag = "SONIVOX",
    .api = MIX_MUSIC_TIMIDITY,
    .type = MUS_MID,
    .CreateFromRW = create,
    .SetVolume = set_volume,
    .GetVolume = get_volume,
    .Play = play,
    .GetAudio = get_audio,
    .Seek = seek,
    .Duration = duration,
    .Delete = delete,
};
