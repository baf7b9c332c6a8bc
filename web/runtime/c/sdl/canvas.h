/* canvas.c, for the video driver. */
int canvas_resize(int width, int height);
void canvas_copy(const void *xrgb, int pitch, int x, int y, int w, int h);
