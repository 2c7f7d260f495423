"""Music on three channels and effects on the fourth, so that neither cuts the other off."""

import pyxel

from games.console import resources

MUSIC_CHANNELS = (0, 1, 2)
EFFECT_CHANNEL = 3


class Audio:
    def __init__(self) -> None:
        self.effects_on = True
        self._music_on = True
        self._looping: str | None = None

    def effect(self, name: str) -> None:
        number = resources.index()["effects"][name]
        if self.effects_on:
            pyxel.play(EFFECT_CHANNEL, number)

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

    def switch_music(self, on: bool) -> None:
        if on != self._music_on:
            self._music_on = on
            self._play(self._looping, loop=True)

    def _play(self, name: str | None, *, loop: bool) -> None:
        for channel in MUSIC_CHANNELS:
            pyxel.stop(channel)
        if name and self._music_on:
            # Not `playm`: in Pyxel 2.9.9 it takes two locks in the opposite order to the sound
            # thread, which now and then freezes the whole game.
            parts = pyxel.musics[resources.index()["tunes"][name]].seqs
            for channel in MUSIC_CHANNELS:
                pyxel.play(channel, list(parts[channel]), loop=loop)
