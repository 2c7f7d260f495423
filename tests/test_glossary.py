"""The Spanish keeps to the glossary in docs/spanish.md."""

import re
from pathlib import Path

from games.core import language

PAGE = Path(__file__).parents[1] / "docs" / "spanish.md"


def ruled_out():
    lines = PAGE.read_text(encoding="utf-8").splitlines()
    rows = lines[lines.index("| English | Spanish | Not |") + 2 :]
    cells = (row.split("|")[3] for row in rows if row.startswith("|"))
    return [phrase.strip() for cell in cells for phrase in cell.split(",") if phrase.strip()]


def test_no_translation_has_a_word_that_the_glossary_rules_out():
    # gettext has no public way to list a catalogue. The entry for "" is its header.
    catalog = language.translations("es")._catalog
    # Placeholders are in English, and a phrase may run over a line's end.
    translations = [
        re.sub(r"\{\w+\}", "{}", words).replace("\n", " ")
        for message, words in catalog.items()
        if message
    ]
    phrases = ruled_out()
    found = [
        (phrase, words)
        for phrase in phrases
        for words in translations
        if re.search(rf"\b{re.escape(phrase)}\b", words, re.IGNORECASE)
    ]
    assert phrases and translations
    assert found == []
