"""After a change to any text, `python scripts/translations.py` says what to translate."""

import re
from collections import Counter
from importlib.resources import files

import pytest
from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit

from pacgui.ui.kit.words import CONTEXT, tr
from scripts import translations
from scripts.translations import TRANSLATED, Message, catalogue, catalogue_path, marked_strings

FORMULA = re.compile(r"\$[^$]+\$")
THAI = re.compile(r"[\u0e00-\u0e7f]+")

every_language = pytest.mark.parametrize("language", TRANSLATED)


def pairs(language):
    return [(message.source, text) for message, text in catalogue(language).items() if text]


def differing(language, feature):
    return [
        (source, text)
        for source, text in pairs(language)
        if Counter(feature(source, "en")) != Counter(feature(text, language))
    ]


def placeholders(text, language):
    return re.findall(r"\{[^}]*\}|%\d", FORMULA.sub("", text))


def formulas(text, language):
    found = FORMULA.findall(text)
    if language == "de":
        return found
    return [re.sub(r"(?<=\d)\.(?=\d)", "{,}", latex) for latex in found]


def numbers(text, language):
    """As German writes them. The version of a licence is a name, and stays as it is."""
    found = re.findall(r"(?<!CC BY )(?<![\d.])\d+(?:[.,\u202f]\d+)*", FORMULA.sub(" ", text))
    marks = str.maketrans({} if language == "de" else {".": ",", ",": "\u202f"})
    return [number.translate(marks) for number in found]


def test_literal_arguments_are_gathered_wherever_they_stand():
    code = """x = f"{tr('a')}", translatable("b" "c"), tr("d" if y else "e", n=tr(z)), other("f")"""
    assert sorted(marked_strings(code)) == ["a", "bc", "d", "e"]


@every_language
def test_every_string_is_translated_and_none_is_stale(language):
    wanted, found = translations.wanted(language), catalogue(language)
    assert not sorted(message.source for message in wanted if not found.get(message))
    assert not sorted(message.source for message in found.keys() - wanted)


@every_language
def test_the_compiled_catalogue_is_up_to_date(qapp, language):
    compiled = QTranslator()
    assert compiled.load(str(catalogue_path(language).with_suffix(".qm")))
    for message, text in catalogue(language).items():
        assert (compiled.translate(*message) or "") == text


@every_language
@pytest.mark.parametrize("feature", [placeholders, formulas, numbers])
def test_a_translation_keeps_what_is_not_words(language, feature):
    assert not differing(language, feature)


def test_thai_has_spaces_to_break_lines_at():
    assert not [run for _, text in pairs("th") for run in THAI.findall(text) if len(run) > 50]


@pytest.mark.parametrize(
    ("language", "terms"),
    [
        ("de", "Grundwahrheit, Hypothesenraum, tatsächlicher Fehler, Schwellenwertfunktion"),
        ("de", "realisierbar, PAC-lernbar"),
        ("th", "hypothesis, concept class, label, sample complexity, union bound"),
    ],
)
def test_the_terms_are_those_of_local_courses(language, terms):
    lessons = (files("pacgui.lessons") / "translations" / language).iterdir()
    everything = " ".join(text for _, text in pairs(language))
    everything += " ".join(path.read_text("utf-8") for path in lessons)
    assert not [term for term in terms.split(", ") if term not in everything]


def test_the_strings_listed_as_qts_own_are_known_to_qt(qapp):
    german = QTranslator()
    assert german.load("qtbase_de", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    known = {True: set(), False: set()}  # versions of Qt differ in the letters that they underline
    for context, source in translations.qt_messages():
        known[bool(german.translate(context, source))].add((context, source.replace("&", "")))
    assert known[False] <= known[True]


@every_language
def test_each_menu_has_a_letter_of_its_own(window, language):
    window.preferences.choose("language", language)
    letters = [action.text().split("&")[1][0].lower() for action in window.menuBar().actions()]
    assert len(set(letters)) == len(letters)


@pytest.mark.parametrize(
    ("language", "word", "cancel", "paste"),
    [("de", "Rechteck", "Abbrechen", "Einf"), ("th", "สี่เหลี่ยม", "ยกเลิก", "วาง")],
)
def test_the_window_and_qts_own_controls_follow_the_language(window, language, word, cancel, paste):
    window.preferences.choose("language", language)
    assert window.commands["rectangle"].text() == word
    (button,) = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, parent=window).buttons()
    assert cancel in button.text().replace("&", "")
    menu = QLineEdit(window).createStandardContextMenu()
    assert any(paste in action.text().replace("&", "") for action in menu.actions())
    window.preferences.choose("language", "en")
    assert tr("Rectangle") == window.commands["rectangle"].text() == "Rectangle"


def test_an_update_keeps_old_translations_adds_new_strings_and_drops_stale_ones(
    tmp_path, monkeypatch
):
    awkward = 'A "quoted" <b> & $\\frac{1}{2}$\nε\u00a0%'
    monkeypatch.setattr(translations, "TRANSLATIONS", tmp_path)
    monkeypatch.setattr(translations, "own_strings", lambda: {awkward, "old"})
    translations.update("de", {awkward: awkward + "ä", "old": "alt"})
    monkeypatch.setattr(translations, "own_strings", lambda: {awkward, "new"})
    translations.update("de", {})
    assert catalogue("de") == {
        Message(CONTEXT, awkward): awkward + "ä",
        Message(CONTEXT, "new"): "",
    }
    assert "<location" not in catalogue_path("de").read_text("utf-8")
