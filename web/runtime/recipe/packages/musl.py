"""musl's mathematics, where Zig's C library has its own. Zig's log2 is wrong in the seventh digit
for the smallest numbers."""

from recipe.package import Code, Package
from recipe.sources import Archive, Source

SOURCE = Source(
    "musl",
    "musl 1.2.5",
    ("COPYRIGHT",),
    Archive(
        "pool/main/m/musl/musl_1.2.5.orig.tar.gz",
        "a9a118bbe84d8764da0ea0d28b3ab3fae8477fc7e4085d90102b8596fc7c75e4",
    ),
)
_FUNCTIONS = "acos asin atan cbrt cos exp exp2 fmod hypot log log10 log1p log2 sin tan tanh"
_CODE = Code(
    folder="{musl}/src/math",
    files=" ".join(f"{name}.c {name}f.c" for name in _FUNCTIONS.split()) + " log*_data.c",
    fast="*.c",
    flags="-I{musl}/src/internal -I{musl}/arch/generic -ffreestanding "
    "-include {runtime}/include/musl/libm_prelude.h",
)
PACKAGE = Package(sources=(SOURCE,), code=(_CODE,))
