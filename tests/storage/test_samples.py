"""A sample of each document must open, whole. Those no longer written are in test_migration.py."""

import json
import unicodedata

import pytest

from games.core import codec
from games.handlords.skirmish import LINEUP
from games.online.profile import PROFILE
from games.progress import transfer
from games.progress.balances import BALANCES
from games.progress.choices import CHOICES
from games.progress.corrections import CORRECTIONS
from tests.devices import GAMES, SAMPLES, Device, sample_files

FILES = sample_files("v1") | sample_files("v2")
DOCUMENTS = [
    LINEUP,
    PROFILE,
    BALANCES,
    CHOICES,
    CORRECTIONS,
    *(document for game in GAMES for document in game.documents),
    *Device(FILES).results.log.documents(),
]
every_document = pytest.mark.parametrize("document", DOCUMENTS, ids=lambda each: each.name)


def opened(document, content):
    told = []
    device = Device({document.name: content}, tell=told.append)
    return (
        device.store.load(document),
        told,
        device.backend.documents.get(f"{document.name}.damaged-1"),
    )


@every_document
def test_a_sample_opens_whole(document):
    value, told, _kept = opened(document, FILES[document.name])
    assert ({"version": 1, **codec.encode(value)}, told) == (json.loads(FILES[document.name]), [])


@every_document
def test_a_sample_survives_an_editor(document):
    text = json.dumps(
        json.loads(FILES[document.name]), indent=4, sort_keys=True, ensure_ascii=False
    )
    resaved = unicodedata.normalize("NFD", text).replace("\n", "\r\n").encode("utf-8-sig")
    assert opened(document, resaved) == opened(document, FILES[document.name])


@every_document
def test_a_sample_that_is_cut_short_is_kept_aside(document):
    content = FILES[document.name].strip()
    for length in range(0, len(content), 7):
        value, told, kept = opened(document, content[:length])
        assert (value, len(told), kept) == (document.kind(), 1, content[:length])


def test_the_sample_saves_and_their_export_give_the_totals_that_they_always_have():
    expected = json.loads((SAMPLES / "v2-stats.json").read_bytes())
    exported = (SAMPLES / "v2" / transfer.FILE_NAME).read_bytes()
    for device in (Device(sample_files("v2")), Device().take(exported)):
        assert device.report() | {"streak": 0} == expected
