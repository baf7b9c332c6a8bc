"""Tells what an author would not want to publish: secrets, and the files that art is made from."""

import fnmatch
import re
from collections.abc import Iterable
from functools import lru_cache

from canvas_arcade.hashing import REMEMBERED_FILES, File

SCANNED_BYTES = 1_000_000  # of each file


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)", re.IGNORECASE)


def _ending_in(endings: str) -> re.Pattern[str]:
    return any_of(f"*.{ending}" for ending in endings.split())


MEDIA = _ending_in(
    "png jpg jpeg gif webp bmp tga svg qoi pcx tif tiff avif ttf otf ttc fnt "
    "wav ogg mp3 flac opus aiff mid midi mod xm it s3m"
)
UNLOADED = {
    "an editor's source file": _ending_in(
        "psd psb xcf kra ase aseprite ai afphoto afdesign clip pdn pxo procreate sketch fig "
        "pyxel piskel ora flp als aup aup3 mmp mmpz rpp ceol bfxrsound sfs mscz tiled-session "
        "code-workspace sublime-project sublime-workspace iml sln pyproj ipynb spec"
    ),
    "an archive": _ending_in("zip 7z rar tar gz tgz bz2 xz zst apk dmg iso msi deb whl"),
    "a document": _ending_in("pdf doc docx odt rtf xls xlsx ods ppt pptx odp pages eml"),
    "a video": _ending_in("mp4 mov mkv avi webm wmv"),
    "a database": _ending_in("db sqlite sqlite3 sql"),
    "a desktop program": _ending_in("dll so dylib bat cmd ps1 sh"),
}

KEY_FILES = _ending_in("pem key p8 p12 pfx ppk jks keystore kdbx gpg env env.* ovpn tfvars tfstate")
SECRET_NAME = re.compile(
    r"""id_(rsa|dsa|ecdsa|ed25519).*
    | ( (.*[-_. ])? (credentials? | creds | client[-_ ]?secrets? | service[-_ ]?account(key)?
                    | adminsdk | (api|private|secret)[-_ ]?keys?) ([-_ ][^.]* | [-_].*(?=\.json))?
      | (.*[-_. ])? (secrets | passwords?)
      | secret
      | ((access|auth|api|bot|refresh|github|discord|itch)[-_. ]?)? token
      ) (\.(json|txt|toml|ya?ml|ini|cfg|conf|xml|csv|pickle|pkl|properties))?""",
    re.IGNORECASE | re.VERBOSE,
)
# Each starts with plain text, which a search finds far sooner than a choice of texts.
SECRET_TEXTS = [
    re.compile(pattern)
    for pattern in (
        rb"PRIVATE KEY( BLOCK)?-----[\s\S]{0,200}?[A-Za-z0-9+/]{20}",
        rb"PuTTY-User-Key-File-\d",
        rb"AKIA(?<![\w+/]AKIA)[A-Z2-7]{16}(?![\w+/])",  # Amazon
        rb"gh(?<!\wgh)[pousr]_[A-Za-z0-9]{36}",
        rb"github_pat_\w{40}",
        rb"glpat-[\w-]{20}",
        rb"xox[abpr]-\d[\w-]{20}",  # Slack
        rb"sk-(?<![\w-]sk-)(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Z])[\w-]{32}",  # OpenAI, Anthropic
        rb"sk_live_\w{20}",  # Stripe
        rb"pypi-AgE[\w-]{40}",
        rb"GOCSPX-[\w-]{20}",  # Google
        rb"/api/webhooks/\d+/[\w-]{40}",  # Discord
        rb"://[\w.-]{1,64}:(?!pass)[^\s:@/'\"{}$%<]{6,64}@\w",  # a password in an address
    )
]
# In lower case. Google's "AIza" keys name a project, and are meant to be public.
SECRET_VALUES = [
    re.compile(
        word + rb"""["']?\s{0,9}[:=]\s{0,9}["']?(?!aiza)"""
        rb"""(?=[\w+-]{0,40}\d)[\w+-]{12}[\w+/.-]{12,200}(?<!\.png)=*(["']|\r?\n|\Z)"""
    )
    for word in (rb"secret(_?(access_)?key)?", rb"api_?key", rb"_token", rb"password")
]


def has_secret_name(name: str) -> bool:
    return bool(KEY_FILES.match(name) or SECRET_NAME.fullmatch(name))


@lru_cache(REMEMBERED_FILES)
def holds_secret(file: File) -> bool:
    """Whether a key or a token stands in the file."""
    with file.path.open("rb") as stream:
        text = stream.read(SCANNED_BYTES).replace(b"\0", b"")  # PowerShell writes UTF-16
    lower = text.lower()
    return any(pattern.search(text) for pattern in SECRET_TEXTS) or any(
        pattern.search(lower) for pattern in SECRET_VALUES
    )


def is_secret(file: File) -> bool:
    return has_secret_name(file.path.name) or holds_secret(file)


def unloaded_kind(name: str) -> str | None:
    """What the file is, if it is of a kind that games seldom open."""
    return next((kind for kind, names in UNLOADED.items() if names.match(name)), None)
