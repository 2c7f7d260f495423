"""Music on three channels and effects on the fourth, so that neither cuts the other off."""

import pyxel

from games.console import resources
from games.console.drawing import loader

MUSIC_CHANNELS = (0, 1, 2)
EFFECT_CHANNEL = 3
FULL_VOLUME = 5
_FULL_GAIN = 0.125  # Pyxel's own, at which four channels cannot clip.


class Audio:
    def __init__(self) -> None:
        self._effects_on = self._music_on = True
        self._looping: str | None = None

    def effect(self, name: str) -> None:
        number = resources.index()["effects"][name]
        if self._effects_on:
            pyxel.play(EFFECT_CHANNEL, loader.sound(number))

    def background_effect(self, name: str) -> None:
        """An effect that gives way to any other."""
        if pyxel.play_pos(EFFECT_CHANNEL) is None:
            self.effect(name)

    def loop(self, name: str) -> None:
        """Play a tune over and over. If it is already playing, it carries on."""
        if name != self._looping:
            self._looping = name
            self._play(name, loop=True)

    def jingle(self, name: str) -> None:
        """End the tune, and play a short piece once."""
        self._looping = None
        self._play(name, loop=False)

    def set_volumes(self, music: int, effects: int) -> None:
        """Each is from 0, which is off, to `FULL_VOLUME`."""
        for channel in (*MUSIC_CHANNELS, EFFECT_CHANNEL):
            volume = effects if channel == EFFECT_CHANNEL else music
            # The ear takes equal steps of gain for smaller and smaller ones.
            pyxel.channels[channel].gain = _FULL_GAIN * (volume / FULL_VOLUME) ** 1.5
        self._effects_on = effects > 0
        if self._music_on != (music > 0):
            self._music_on = music > 0
            self._play(self._looping, loop=True)

    def _play(self, name: str | None, *, loop: bool) -> None:
        for channel in MUSIC_CHANNELS:
            pyxel.stop(channel)
        if name and self._music_on:
            # Not `playm`: in Pyxel 2.9.9 it takes two locks in the opposite order to the sound
            # thread, which now and then freezes the whole game.
            parts = loader.parts(resources.index()["tunes"][name])
            for channel, part in zip(MUSIC_CHANNELS, parts, strict=True):
                pyxel.play(channel, part, loop=loop)
