"""Every tour in every language, with each word checked for fit, and for translation."""

import re

import pytest

from games.console.console import INSTRUCTION
from games.console.drawing import paint, text
from games.console.drawing.geometry import Rect
from games.console.widgets.menu import draw_button
from games.core import language
from games.progress import transfer
from tools import translations
from tools.screenshots import TOURS

# What is the same in every language: the names of games, characters, keys and the tours' players.
NAMES = """
Handlords Cinco Dados RPS Battle Albert Beatrix Chloe Dimitri Echo Fausto Greta Hugo Bolt Gizmo
Oracle Esc Start English Español Maximilian Maxime Mi Me José Muñoz Muñ Ana María Bo
Él AM Orac abc áéñ v https http room Visitan Guest FBBBBBB KBBBBBB
Bram Corvin Hazel Tusk Ginger Misha Garza Bufo Brasa Ferro Selene Trueno
""".split()  # noqa: SIM905


@pytest.mark.parametrize("subject", TOURS)
@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_screen_fits_and_is_translated(start, network, code, subject):
    driver = start(locale=code)
    driver.push()
    shown = set()
    for _screen in TOURS[subject](driver):
        shown |= set(words_in(driver.text))
    catalog = translations.read("es")
    messages = str([message.string if code == "es" else message.id for message in catalog])
    # A narrow column has only the start of a name.
    names = {name[:end].lower() for name in NAMES for end in range(2, len(name) + 1)}
    paths = words_in(f"Downloads {transfer.FILE_NAME}")
    known = {*words_in(messages.replace("\\n", " ")), *names, *paths}
    unknown = {
        word for word in shown - known if not re.fullmatch(r"w+|[b-df-hj-np-tv-z]{4}|.", word)
    }
    assert len(shown) > 20 and unknown == set()


def words_in(words):
    return re.findall(r"[^\W\d_]+", words.lower())


def test_the_text_check_fails_when_words_leave_their_button_or_panel(start):
    start()
    with pytest.raises(AssertionError, match="px in 120"):
        draw_button(
            Rect(90, 90, 124, 17), "A label that is a great deal too long to fit", selected=False
        )
    paint.panel(Rect(100, 20, 60, 20))
    with pytest.raises(AssertionError, match="leaves its panel"):
        text.draw("Out over both of the edges", 80, 26)


@pytest.mark.parametrize(
    ("locale", "expected"),
    [("es_MX.UTF-8", "Presiona"), ("fr:es:en", "Presiona"), ("en_GB", "Press"), ("C", "Press")],
)
def test_the_language_follows_the_system(start, locale, expected):
    assert expected in start(locale=locale).text


def test_a_language_chosen_in_settings_takes_effect_at_once_and_is_kept(start):
    driver = start(locale="es")
    driver.push()
    driver.choose("settings")
    driver.choose("language")
    assert "Settings" in driver.text and "Music" in driver.text
    driver.choose("language")
    assert "Ajustes" in driver.text
    assert "Presiona" in start(locale="en").text


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_the_catalogue_is_complete_and_compiled(code):
    catalog = translations.read(code)
    assert list(translations.faults(catalog, translations.extracted())) == []
    compiled = language.translations(code)
    for message in catalog:
        if message.id and not message.pluralizable:
            assert compiled.gettext(message.id) == message.string, "run `make translations`"
        elif message.id:
            forms = tuple(compiled.ngettext(*message.id, count) for count in (1, 2))
            assert forms == tuple(message.string), "run `make translations`"


def test_a_missing_and_a_stale_entry_are_found():
    catalog, template = translations.read("es"), translations.extracted()
    catalog.delete("Paused")
    catalog.add("Gone", "Ido")
    assert set(translations.faults(catalog, template)) == {"missing: 'Paused'", "stale: 'Gone'"}


@pytest.mark.parametrize("code", translations.TRANSLATED)
def test_no_message_that_a_tour_may_miss_outgrows_the_instruction_line(start, code):
    """What fits the line in English must fit it, on as many rows, in the other languages."""
    start()
    for message in translations.read(code):
        is_of_a_stage = any("/stages/" in file for file, _line in message.locations)
        if isinstance(message.id, str) and message.id and not is_of_a_stage:  # Those have two rows.
            english, other = (
                len(text.wrap(each, INSTRUCTION.w)) for each in (message.id, message.string)
            )
            assert other <= english or english > 1, message.string
