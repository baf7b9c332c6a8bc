"""itch.io's limits on the zip of an HTML5 game."""

from collections.abc import Collection

from canvas_arcade.site.contents import Entry

MOST_FILES = 1000
LONGEST_PATH = 240  # characters
LARGEST_FILE = 200_000_000  # bytes, unpacked
LARGEST_TOTAL = 500_000_000


def broken_limit(entries: Collection[Entry]) -> str | None:
    """Why itch.io would refuse these files, if it would."""
    if len(entries) > MOST_FILES:
        return f"itch.io takes at most {MOST_FILES:,} files, and the site has {len(entries):,}"
    for entry in entries:
        if len(entry.name) > LONGEST_PATH:
            return f"itch.io takes paths of at most {LONGEST_PATH} characters, unlike {entry.name}"
        if entry.size > LARGEST_FILE:
            return f"itch.io takes files of at most {LARGEST_FILE // 10**6} MB, unlike {entry.name}"
    if sum(entry.size for entry in entries) > LARGEST_TOTAL:
        return f"itch.io takes at most {LARGEST_TOTAL // 10**6} MB in all"
    return None
