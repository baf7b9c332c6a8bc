"""What only some games need, one file a library. docs/libraries.md says how to add one."""

from recipe.libraries import (
    bzip2,
    cffi,
    fonts,
    harfbuzz,
    midi,
    numpy,
    opus,
    pillow,
    pygame_sdl2,
    pymunk,
    sqlite,
    tracker,
    tzdata,
    xz,
)

LIBRARIES = {
    library.name: library
    for library in (
        numpy.LIBRARY,
        pillow.LIBRARY,
        cffi.LIBRARY,
        pymunk.VERSION_7,
        pymunk.VERSION_6,
        pygame_sdl2.LIBRARY,
        harfbuzz.LIBRARY,
        fonts.LIBRARY,
        opus.LIBRARY,
        tracker.LIBRARY,
        midi.LIBRARY,
        bzip2.LIBRARY,
        xz.LIBRARY,
        sqlite.LIBRARY,
        tzdata.LIBRARY,
    )
}
