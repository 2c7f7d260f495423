"""The resource file's sound, rendered by Pyxel and measured."""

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


@pytest.mark.parametrize("name", score.tunes())
def test_a_tune_has_a_fit_length_and_loops_in_time_without_a_gap_or_click(rendered, name):
    length, samples = seconds(score.tunes()[name][0]), rendered[f"tune-{name}"]
    assert length < 5 if name in JINGLES else length > 12
    first, second = np.array_split(samples, 2)
    assert np.corrcoef(loudness(first), loudness(second))[0, 1] > 0.98
    assert (
        abs(np.diff(samples[len(first) - 20 : len(first) + 20])).max() <= abs(np.diff(first)).max()
    )
    assert name in JINGLES or loudness(samples[len(first) - 11_000 : len(first)]).max() > 100


def test_everything_is_audible_and_no_effect_over_any_tune_clips(rendered):
    peaks = {name: abs(samples).max() for name, samples in rendered.items()}
    loudest = [
        max(p for n, p in peaks.items() if n.startswith(kind)) for kind in ("tune", "effect")
    ]
    assert min(peaks.values()) > 300
    assert sum(loudest) < 32_767


def test_no_tune_uses_the_channel_of_effects(start):
    start()
    for music in pyxel.musics:
        used = {channel for channel, part in enumerate(music.seqs) if len(part)}
        assert used and audio.EFFECT_CHANNEL not in used
