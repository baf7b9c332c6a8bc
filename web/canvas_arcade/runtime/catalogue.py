"""Which of the optional libraries an app needs."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A library, and what in an app calls for it. Lists are separated by spaces."""

    name: str
    distribution: str = ""  # on PyPI. Where several stand for one, the newest comes first.
    version: str = ""
    modules: str = ""  # that it adds at the top level
    names: str = ""  # in the app's code; all the parts of a dotted one must occur
    suffixes: str = ""  # of its files
    needs: str = ""  # other libraries


def choose(
    entries: Sequence[Entry],
    names: AbstractSet[str],
    suffixes: AbstractSet[str],
    imported: Mapping[str, str],
) -> set[str]:
    """`imported` has the distributions that the app imports, and the versions that it asks for."""

    def is_called_for(entry: Entry) -> bool:
        named = any(names >= {*sign.split(".")} for sign in entry.names.split())
        return named or not suffixes.isdisjoint(entry.suffixes.split())

    def fitness(entry: Entry) -> tuple[bool, bool, bool]:
        asked = SpecifierSet(imported[entry.distribution])
        major = entry.version.partition(".")[0]
        is_akin = any(clause.version.partition(".")[0] == major for clause in asked)
        is_met = entry.version in asked
        return is_met, is_akin and not is_met, is_called_for(entry)

    chosen = [e for e in entries if e.distribution not in imported and is_called_for(e)]
    for distribution in imported:
        chosen.append(max((e for e in entries if e.distribution == distribution), key=fitness))
    return {name for entry in chosen for name in (entry.name, *entry.needs.split())}
