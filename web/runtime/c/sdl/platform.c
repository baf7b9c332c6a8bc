/* The small things that SDL asks of a platform. */
#include <sys/stat.h>

#include "SDL_internal.h"
#include "SDL.h"

#include "host.h"

char *SDL_GetBasePath(void) { return SDL_strdup("/app/"); }

char *SDL_GetPrefPath(const char *organisation, const char *app) {
    char *path = NULL;
    SDL_asprintf(&path, "%s/.local/share/%s%s%s/", SDL_getenv("HOME") ?: "", organisation,
                 *organisation ? "/" : "", app);
    for (char *slash = path; slash && (slash = SDL_strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    return path;
}

void SDL_SYS_GetPreferredLocales(char *out, size_t room) { host_languages(out, room); }
