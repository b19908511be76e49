"""The terms on screen and what they mean, from one file for each language."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

_FORMULA = re.compile(r"\$\$.*?\$\$|\$.*?\$")
_THAI_LEADING_VOWEL = re.compile("([เ-ไ])(.)")


class Entry(NamedTuple):
    key: str  # the same in every language
    term: str
    english: str  # the term, as the textbooks have it
    also: str  # more words to find it by
    text: str  # Markdown


@cache
def entries(language: str) -> tuple[Entry, ...]:
    """In the order of a dictionary."""
    found = []
    for key, own in _read(language).items():
        english = _read("en")[key]
        also = f"{own.get('also', '')}, {english.get('also', '')}"
        found.append(Entry(key, own["term"], english["term"], also, own["text"]))
    # Thai is sorted by a syllable's consonant, even where a vowel is written before it.
    return tuple(sorted(found, key=lambda e: _THAI_LEADING_VOWEL.sub(r"\2\1", _folded(e.term))))


def search(query: str, language: str) -> list[Entry]:
    """The entries that have every word: first by their term, then by other names, then by text."""
    words = _folded(query).split()

    def rank(entry: Entry) -> int | None:
        term = _folded(entry.term)
        names = _folded(f"{entry.term} {entry.english} {entry.also}")
        whole = names + " " + _folded(_FORMULA.sub(" ", entry.text))
        tests = (
            term.startswith(" ".join(words)),
            *(all(word in place for word in words) for place in (term, names, whole)),
        )
        return tests.index(True) if any(tests) else None

    ranks = {entry: place for entry in entries(language) if (place := rank(entry)) is not None}
    return sorted(ranks, key=ranks.__getitem__)


@cache
def _read(language: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))


def _folded(text: str) -> str:
    """Without capitals, Latin accents and apostrophes, and with blanks for hyphens."""
    apart = unicodedata.normalize("NFD", text.casefold())
    return re.sub("[\u0300-\u036f'’]", "", apart).replace("-", " ")
