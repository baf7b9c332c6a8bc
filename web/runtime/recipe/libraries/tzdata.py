"""The time zones that the standard library's zoneinfo reads."""

from recipe.libraries.description import Files, Library
from recipe.sources import Archive, Source

VERSION = "2026.6"
SOURCE = Source(
    "tzdata",
    f"tzdata {VERSION}",
    ("LICENSE", "licenses/LICENSE_APACHE"),
    Archive(
        "pypi/tzdata/tzdata-2026.6.tar.gz",
        "85d2cd9c09f81f0bb29db27759fc83af4f1e620efb814f8c5bf8b4cc4feece6d",
    ),
)
LIBRARY = Library(
    name="tzdata",
    distribution="tzdata",
    version=VERSION,
    modules="tzdata",
    names="zoneinfo",
    sources=(SOURCE,),
    files=(Files(folder="{tzdata}/src", files="tzdata/**/*", without="**/*.tab **/*.zi"),),
)
