/* The music formats that a site has only if the game has such a file. The optional library of each
 * takes the place of its entry. */
#include "music.h"

static int refuse(void) {
    return Mix_SetError("The site was built with no file of this format, and so cannot play it");
}

Mix_MusicInterface Mix_MusicInterface_Opus = {"OPUS", MIX_MUSIC_OPUS, MUS_OPUS, .Load = refuse};
Mix_MusicInterface Mix_MusicInterface_XMP = {"XMP", MIX_MUSIC_LIBXMP, MUS_MOD, .Load = refuse};
Mix_MusicInterface Mix_MusicInterface_TIMIDITY = {"MIDI", MIX_MUSIC_TIMIDITY, MUS_MID,
                                                  .Load = refuse};
