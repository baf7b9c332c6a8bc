/* When a game that never awaits gives the browser its turn. See c/sdl/pacing.c. */
#ifndef PACING_H
#define PACING_H

/* A part of each pygame Clock. */
typedef struct {
    int frame;
    double between_steps;
} Pace;

unsigned pace_put_off_ms(Pace *pace);
void pace_frames(Pace *pace, float framerate, unsigned delay_ms);
void pace_flip(void);
void pace_poll(void);
void pace_step(int is_awaited);
void pace_waited(void);

#endif
