"""The music and effects. `make test-sounds` also has Pyxel render them, and measures that."""

import subprocess
import sys
import wave

import numpy as np
import pytest
import pyxel

from games.console import audio
from tools.art import ROOT, score
from tools.sounds import seconds

JINGLES = {"cleared", "victory", "defeat"}


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    subprocess.run([sys.executable, "-m", "tools.sounds", folder], cwd=ROOT, check=True)

    def read(path):
        with wave.open(str(path)) as file:
            return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(float)

    return {path.stem: read(path) for path in folder.iterdir()}


def loudness(samples):
    """In steps of about a twentieth of a second."""
    return np.sqrt((samples[: len(samples) // 1100 * 1100].reshape(-1, 1100) ** 2).mean(axis=1))


@pytest.mark.sounds
@pytest.mark.parametrize("name", score.tunes())
def test_a_tune_has_a_fit_length_and_loops_in_time_without_a_gap_or_click(rendered, name):
    length, samples = seconds(score.tunes()[name][0]), rendered[f"tune-{name}"]
    assert length < 5 if name in JINGLES else length > 25
    first, second = np.array_split(samples, 2)
    assert np.corrcoef(loudness(first), loudness(second))[0, 1] > 0.95  # Drums are noise.
    assert (
        abs(np.diff(samples[len(first) - 20 : len(first) + 20])).max() <= abs(np.diff(first)).max()
    )
    assert name in JINGLES or loudness(samples[len(first) - 11_000 : len(first)]).max() > 100


@pytest.mark.sounds
def test_everything_is_audible_and_no_effect_over_any_tune_clips(rendered):
    peaks = {name: abs(samples).max() for name, samples in rendered.items()}
    loudest = [
        max(p for n, p in peaks.items() if n.startswith(kind)) for kind in ("tune", "effect")
    ]
    assert min(peaks.values()) > 300
    assert sum(loudest) < 32_767


def test_an_effect_never_cuts_a_tune(start, monkeypatch):
    sound, channels = start().console.audio, []
    monkeypatch.setattr(pyxel, "play", lambda channel, *_, **__: channels.append(channel))
    for name in score.effects():
        sound.effect(name)
    assert set(channels) == {audio.EFFECT_CHANNEL}
    channels.clear()
    for name in score.tunes():
        sound.loop(name)
    assert set(channels) == {0, 1, 2}


def test_there_are_twelve_tunes_and_ten_minutes_without_repeats():
    tunes = {name: each for name, each in score.sections().items() if name not in JINGLES}
    melodies = [parts[0] for sections in tunes.values() for parts in sections]
    assert len(tunes) >= 12 and min(map(len, tunes.values())) >= 2
    assert len({melody.notes for melody in melodies}) == len(melodies)
    assert sum(map(seconds, melodies)) > 600


@pytest.mark.parametrize(
    ("bar", "notes"),
    [("C", "c1 e1 - c2"), ("Bbm7", "a#0 c#1 - g#1"), ("F#dim,G7", "f#1 a1 - f1")],
)
def test_a_pattern_follows_its_chords(bar, notes):
    assert score._accompany(bar, ["1", "3", "-", "7"], "g0") == notes.split()
