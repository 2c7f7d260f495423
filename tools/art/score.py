"""Effects and tunes, turned into the notes, tones, volumes and effects that Pyxel stores."""

import re
import tomllib
from typing import Any, NamedTuple

from tools.art import ART

NOTES = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
# Semitones from a chord's root to its third, fifth and seventh. A triad has the octave for that.
CHORDS = {
    "": (4, 7, 12),
    "m": (3, 7, 12),
    "dim": (3, 6, 12),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "M7": (4, 7, 11),
}
Table = dict[str, Any]


class Sound(NamedTuple):
    notes: str
    tones: str
    volumes: str
    effects: str
    speed: int


def _read(name: str) -> Table:
    return tomllib.loads((ART / name).read_text(encoding="utf-8"))


def effects() -> dict[str, Sound]:
    return {name: Sound(*fields) for name, fields in _read("effects.toml").items()}


def sections() -> dict[str, list[list[Sound]]]:
    """Each tune's sections, with a sound for each channel."""
    music = _read("music.toml")
    return {
        name: [
            _section(name, each, music["instruments"], tune["speed"]) for each in tune["sections"]
        ]
        for name, tune in music["tunes"].items()
    }


def tunes() -> dict[str, list[Sound]]:
    """Each tune's sounds, one for a channel."""
    return {
        name: [_joined(channel) for channel in zip(*played, strict=True)]
        for name, played in sections().items()
    }


def _joined(sounds: tuple[Sound, ...]) -> Sound:
    notes, tones, volumes, endings, speeds = zip(*sounds, strict=True)
    return Sound(" ".join(notes), "".join(tones), "".join(volumes), "".join(endings), speeds[0])


def _section(name: str, section: Table, instruments: Table, speed: int) -> list[Sound]:
    parts: list[Sound] = []
    for instrument, written in section["parts"].items():
        steps = written.replace("|", " ").split()
        if parts and "chords" in section:
            lowest = instruments[instrument]["lowest"]
            steps = [
                step for bar in section["chords"].split() for step in _accompany(bar, steps, lowest)
            ]
        parts.append(_play(steps, instruments, instrument, speed))
    lengths = [len(part.tones) for part in parts]
    if len(set(lengths)) != 1:
        raise ValueError(f"{name}: its parts have {lengths} steps, and would drift apart")
    return parts


def _accompany(bar: str, pattern: list[str], lowest: str) -> list[str]:
    """Return one bar of a pattern, with each degree turned into a note of the bar's chords."""
    chords = bar.split(",")
    return [
        _note_of(chords[at * len(chords) // len(pattern)], int(step), lowest)
        if step.isdigit()
        else step
        for at, step in enumerate(pattern)
    ]


def _note_of(chord: str, degree: int, lowest: str) -> str:
    _, letter, accidental, kind = re.split("([A-G])([#b]?)", chord)
    root = NOTES.index(letter.lower()) + {"#": 1, "b": -1, "": 0}[accidental]
    third, fifth, seventh = CHORDS[kind]
    above = {1: 0, 3: third, 5: fifth, 7: seventh, 8: 12, 10: 12 + third, 12: 12 + fifth}[degree]
    floor = NOTES.index(lowest[:-1]) + 12 * int(lowest[-1])
    octave, note = divmod(floor + (root - floor) % 12 + above, 12)
    return f"{NOTES[note]}{octave}"


def _play(steps: list[str], instruments: Table, instrument: str, speed: int) -> Sound:
    played = []
    voice, note, held = instruments[instrument], "r", 0
    for step, following in zip(steps, [*steps[1:], "."], strict=True):
        held = held + 1 if step == "-" else 0
        if step in instruments:  # A drum, which has its own pitch.
            voice = instruments[step]
            note = voice["note"]
        elif step != "-":
            voice, note = instruments[instrument], "r" if step == "." else step
        volume = voice["envelope"][min(held, len(voice["envelope"]) - 1)]
        # A note's last step fades, which is what parts it from the next of the same pitch.
        effect = voice["release"] if following != "-" else "v" if held > 1 else "n"
        played.append((note, voice["tone"], volume, effect))
    notes, tones, volumes, endings = zip(*played, strict=True)
    return Sound(" ".join(notes), "".join(tones), "".join(volumes), "".join(endings), speed)
