"""Which of pygame-ce's tests cannot pass in a browser, and why."""

LEFT_OUT = {
    "A page has no camera or MIDI device that SDL can reach": ["camera_test", "midi_test"],
    "It tests the documentation that pip installs": ["docs_test"],
    "They need numpy, and do not run on our desktop either": ["sndarray_test", "surfarray_test"],
    "It starts another process with an OpenGL window": ["image__save_gl_surface_test"],
}
"""Modules that are not run, by reason."""

CAUSES = {
    "The test, or its module, needs ctypes, which the runtime lacks": [
        "bufferproxy_test.*",
        "*newbuf*",
        "base_test.*.test_GetView_array_struct",
        "base_test.*.test_Pg*",
        "base_test.*.test_bad_format",
        "color_test.*.test_arraystruct",
        "freetype_test.*.test_freetype_Font_render",
        "freetype_test.*.test_freetype_Font_text_is_None_with_arr",
        "freetype_test.*.test_garbage_collection",
        "mixer_test.*.test_samples_address",
        "pixelarray_test.PixelArrayArrayInterfaceTest.*",
        "pixelcopy_test.*.test_surface_to_array_2d",
        "surface_test.*.test_array_interface*",
        "surface_test.*.test_get_view",
    ],
    "A page has no threads": ["image_test.*_threads"],
    "The test skips itself on Debian 12's SDL_ttf or SDL_mixer, which are older than the wheel's": [
        "*font_test.*.test_render_multiple_newlines",
        "*font_test.*.test_set_linesize",
        "mixer_music_test.*_wv",
    ],
    "The test skips itself on a 32-bit platform": ["mixer_test.*.test_sound_args"],
    "Text is not shaped by HarfBuzz": [
        "font_test.*.test_font_set_direction",
        "font_test.*.test_font_set_script",
    ],
    "TIFF images are not compiled in": [
        "image_test.*.test_load_extended",
        "transform_test.*.test_blur_in_place",
        "transform_test.*.test_box_blur",
        "transform_test.*.test_gaussian_blur",
    ],
    "An 8-bit surface is saved as a full-colour PNG": ["image_test.*.testSave*PNG8"],
    "A page has no system fonts, so `SysFont` gives the default font without a warning": [
        "sysfont_test.*.test_create_aliases",
        "sysfont_test.*.test_sysfont_warnings",
    ],
    "A `Clock` keeps its rate by holding back the next frame, and does not block": [
        "time_test.*.test_get_fps",
        "time_test.*.test_tick_busy_loop",
    ],
    "Opus and tracker music are not compiled in": [
        "mixer_music_test.*_opus",
        "mixer_music_test.*_xm",
        "mixer_music_test.*.test_load_object",
        "mixer_music_test.*.test_object_namehint",
    ],
    "The test waits for music to end in a loop that never awaits, so the runtime stops it": [
        "mixer_music_test.*.test_play__start_time"
    ],
    "`pygame._sdl2.video` is not compiled in": ["video_test.*"],
    "pygame-ce is built in, so it has no package metadata": [
        "version_test.*.test_installed_version_and_dunder"
    ],
    "The test times a wait, which a busy machine can upset": [
        "event_test.EventModuleTestsWithTiming.*",
        "time_test.*",
    ],
}
"""Patterns of the tests that fail, by cause."""
