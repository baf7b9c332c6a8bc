"""MIDI files for SDL_mixer, played by Sonivox, the synthesiser of Android."""

import re

from recipe.libraries.description import Library, Workshop
from recipe.package import Code
from recipe.packages import sdl_mixer
from recipe.sources import Archive, Source

SOURCE = Source(
    "sonivox",
    "Sonivox 3.6.15",
    ("LICENSE", "NOTICE"),
    Archive(
        "pool/main/s/sonivox/sonivox_3.6.15.orig.tar.gz",
        "3e54cf11ecdc7ffd9fb24f0ba3319b6e0fe3df56f5e3082f2847666a31be3ff3",
    ),
    Archive(
        "pool/main/s/sonivox/sonivox_3.6.15-2.debian.tar.xz",
        "d8afd5dac8fe8451ab17aa6f754ab43c41f6cf76511f18fcd9e65843b7840758",
    ),
)
_PARTS = (
    "chorus chorusdata data dlssynth flog math mdls midi mididata mixbuf mixer pan pcm pcmdata "
    "public reverb reverbdata smf smfdata tcdata tonecontrol voicemgt wtengine wtsynth"
)
_HEADERS = "-I{made} -I{sonivox}/arm-wt-22k/host_src"


def _generate(shop: Workshop) -> None:
    header = (shop.trees["sonivox"] / "arm-wt-22k/host_src/eas.cmake").read_text(encoding="utf-8")
    shop.write("eas.h", re.sub(r"@\w+@", "0", header).replace("#cmakedefine", "#define"))


LIBRARY = Library(
    name="midi",
    suffixes=".mid .midi",
    sources=(SOURCE,),
    generate=_generate,
    code=(
        Code(
            folder="{sonivox}/arm-wt-22k",
            files="host_src/eas_config.c host_src/eas_report.c src/hostmm_ng.c lib_src/wt_200k_G.c "
            + " ".join(f"lib_src/eas_{part}.c" for part in _PARTS.split()),
            fast="lib_src/eas_wtengine.c lib_src/eas_mixer.c lib_src/eas_reverb.c",
            flags=f"{_HEADERS} -I{{sonivox}}/arm-wt-22k/lib_src -I{{sonivox}}/fakes "
            "-DUNIFIED_DEBUG_MESSAGES -DEAS_WT_SYNTH -DNUM_OUTPUT_CHANNELS=2 -DMAX_SYNTH_VOICES=64 "
            "-D_FILTER_ENABLED -DDLS_SYNTHESIZER -D_REVERB_ENABLED -D_CHORUS_ENABLED "
            "-D_16_BIT_SAMPLES -D_SAMPLE_RATE_44100",
        ),
        Code(
            folder="{runtime}/libraries/midi",
            files="*.c",
            flags=f"{sdl_mixer.HEADERS} {_HEADERS}",
        ),
    ),
    replaces="Mix_MusicInterface_TIMIDITY",
)
