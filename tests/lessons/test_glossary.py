import re

import pytest

from pacgui.lessons.glossary import entries, search
from pacgui.lessons.text import parse


def formulas(entry):
    spans = (span for block in parse(entry.text).blocks for span in block.spans)
    return sorted(span.text for span in spans if span.kind == "formula")


@pytest.mark.parametrize("language", ["de", "th"])
def test_a_translation_has_the_same_entries_and_formulas(language):
    english = {entry.key: formulas(entry) for entry in entries("en")}
    assert {entry.key: formulas(entry) for entry in entries(language)} == english
    assert len({entry.term for entry in entries(language)}) == len(english)


@pytest.mark.parametrize("language", ["en", "de", "th"])
def test_an_entry_is_short_and_leaves_the_notation_to_the_commands(language):
    for entry in entries(language):
        assert not parse(entry.text).faults
        assert entry.text.count(". ") <= 2, entry.key
        assert not re.search(r"(?<![a-z\\])(f|err|R)\b", " ".join(formulas(entry))), entry.key


@pytest.mark.parametrize(
    ("query", "language", "first"),
    [
        ("true", "en", "true-error"),
        ("error TRUE", "en", "true-error"),
        ("sauer's", "en", "sauer"),
        ("hold out", "en", "hold-out"),
        ("empirical risk min", "en", "fewest-mistakes"),
        ("uberanpassung", "de", "overfitting"),
        ("growth", "de", "growth-function"),
        ("มิติ", "th", "vc-dimension"),
        ("varepsilon", "en", None),
        ("(.*", "en", None),
    ],
)
def test_a_search_puts_the_term_itself_first(query, language, first):
    assert next((entry.key for entry in search(query, language)), None) == first


def test_an_empty_search_gives_all_in_the_order_of_a_dictionary():
    terms = [entry.term for entry in search(" ", "de")]
    assert len(terms) == len(entries("en"))
    assert terms.index("Trainingsfehler") < terms.index("Überanpassung") < terms.index("Verteilung")
