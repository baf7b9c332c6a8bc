/* What the video driver needs from input.c. */
#include "SDL_video.h"

void input_init(void);
void input_attach(SDL_Window *window);
void input_detach(SDL_Window *window);
