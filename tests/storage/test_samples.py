"""A sample of each saved format must open, whole, in every release."""

import json
import unicodedata

import pytest

from games.cinco_dados.memory import MEMORY
from games.cinco_dados.saves import HIGH_SCORES, SLOT
from games.core import codec
from games.handlords.campaign import RECORDS
from games.handlords.conquest.progress import CONQUERED
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.skirmish import SETUP
from games.online.profile import PROFILE
from games.progress.daily import DIARY
from games.progress.history import HISTORY
from games.progress.transfer import DEVICE
from games.progress.trophies import CABINET
from games.rps_battle.notebook import NOTEBOOK
from games.rps_battle.saves import SAVES
from games.storage.backends import Folder
from games.storage.store import Store
from tools.art import ROOT

pytestmark = pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        SETUP,
        SLOT,
        HIGH_SCORES,
        SAVES,
        PROFILE,
        HISTORY,
        CONQUERED,
        OWN_ARENAS,
        MEMORY,
        NOTEBOOK,
        CABINET,
        DIARY,
        DEVICE,
    ],
    ids=lambda each: each.name,
)


def sample(document):
    return (ROOT / "tests/samples/v1" / document.name).read_bytes().strip()


def opened(document, content, folder):
    (folder / document.name).write_bytes(content)
    told = []
    return Store(Folder(folder), told.append).load(document), told


def test_a_sample_opens_whole(document, tmp_path):
    value, told = opened(document, sample(document), tmp_path)
    assert ({"version": 1, **codec.encode(value)}, told) == (json.loads(sample(document)), [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_sample_survives_an_editor(document, encoding, tmp_path):
    text = json.dumps(json.loads(sample(document)), indent=4, sort_keys=True, ensure_ascii=False)
    resaved = text.replace("\n", "\r\n").encode(encoding)
    assert opened(document, resaved, tmp_path) == opened(document, sample(document), tmp_path)


def test_accents_may_be_stored_apart_from_their_letters(document, tmp_path):
    apart = unicodedata.normalize("NFD", sample(document).decode()).encode()
    assert opened(document, apart, tmp_path) == opened(document, sample(document), tmp_path)


def test_a_sample_cut_at_any_byte_is_kept_aside(document, tmp_path):
    content, kept = sample(document), tmp_path / f"{document.name}.damaged-1"
    for length in range(len(content)):
        value, told = opened(document, content[:length], tmp_path)
        assert (value, len(told), kept.read_bytes()) == (document.kind(), 1, content[:length])
        kept.unlink()
