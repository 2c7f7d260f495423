"""Effects and tunes, turned into the notes, tones, volumes and effects that Pyxel stores."""

import tomllib
from typing import Any, NamedTuple

from tools.art import ART


class Sound(NamedTuple):
    notes: str
    tones: str
    volumes: str
    effects: str
    speed: int


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((ART / name).read_text(encoding="utf-8"))


def effects() -> dict[str, Sound]:
    return {name: Sound(*fields) for name, fields in _read("effects.toml").items()}


def tunes() -> dict[str, list[Sound]]:
    """Each tune's sounds, one for a channel."""
    music = _read("music.toml")
    found = {}
    for name, tune in music["tunes"].items():
        parts = [
            _play(steps.replace("|", " ").split(), music["instruments"], instrument, tune["speed"])
            for instrument, steps in tune["parts"].items()
        ]
        lengths = [len(part.tones) for part in parts]
        if len(set(lengths)) != 1:
            raise ValueError(f"{name}: its parts have {lengths} steps, and would drift apart")
        found[name] = parts
    return found


def _play(steps: list[str], instruments: dict[str, Any], instrument: str, speed: int) -> Sound:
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
