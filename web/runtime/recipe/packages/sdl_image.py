"""SDL_image, with its own small decoders and libwebp's."""

from recipe.package import Code, Package
from recipe.packages import sdl
from recipe.sources import Archive, Source

SOURCE = Source(
    "sdl_image",
    "SDL_image 2.8.8, with stb_image, NanoSVG, QOI, miniz and TinyJPEG",
    ("LICENSE.txt", "src/nanosvg.h", "src/qoi.h"),
    Archive(
        "pool/main/libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz",
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    ),
    Archive(
        "pool/main/libs/libsdl2-image/libsdl2-image_2.8.8+dfsg-1+deb13u1.debian.tar.xz",
        "5ac5b54d431e55d4ba6c0139b29a3bbf3579cc506ed9904c11cf830d6da8173e",
    ),
)
WEBP = Source(
    "webp",
    "libwebp 1.5.0",
    ("COPYING", "PATENTS"),
    Archive(
        "pool/main/libw/libwebp/libwebp_1.5.0.orig.tar.gz",
        "7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c",
    ),
    Archive(
        "pool/main/libw/libwebp/libwebp_1.5.0-0.1.debian.tar.xz",
        "0dc0e727dc5f5e04ddd41b482f964626e92658099981b57ddd156b530ae01826",
    ),
)
_CODE = Code(
    folder="{sdl_image}/src",
    files="IMG*.c",
    without="IMG_WIC.c",
    fast="IMG_stb.c",
    flags=f"{sdl.HEADERS} -I{{sdl_image}}/include -I{{webp}}/src -DUSE_STBIMAGE -DLOAD_BMP "
    "-DLOAD_GIF -DLOAD_JPG -DLOAD_LBM -DLOAD_PCX -DLOAD_PNG -DLOAD_PNM -DLOAD_QOI -DLOAD_SVG "
    "-DLOAD_TGA -DLOAD_XCF -DLOAD_XPM -DLOAD_XV -DLOAD_WEBP -msimd128 "
    "-I{runtime}/include/no-setjmp",
)
_WEBP = Code(
    folder="{webp}/src",
    files="dec/*.c demux/demux.c dsp/alpha_processing.c dsp/cpu.c dsp/dec.c dsp/dec_clip_tables.c "
    "dsp/filters.c dsp/lossless.c dsp/rescaler.c dsp/upsampling.c dsp/yuv.c utils/*.c",
    without="utils/bit_writer_utils.c utils/huffman_encode_utils.c",
    rare="**/*.c",
    flags="-I{webp}",
)
PACKAGE = Package(sources=(SOURCE, WEBP), code=(_CODE, _WEBP))
