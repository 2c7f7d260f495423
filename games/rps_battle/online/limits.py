"""Everything that bounds the server. `docs/online.md` lists these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    move_seconds: float = 120
    return_seconds: float = 60
    rematch_seconds: float = 300
    room_seconds: float = 600
    hello_seconds: float = 10
    emote_seconds: float = 2
    ping_seconds: float = 15
    # A minimised desktop game answers no ping, so this must be well over half a minute.
    pong_seconds: float = 45

    connections: int = 4096
    page_downloads: int = 64
    matches: int = 2048
    rooms: int = 1000
    guesses_a_minute: int = 10
    # Far above any real game, but ties could otherwise go on for ever.
    moves_a_game: int = 3000

    message_bytes: int = 1024
    messages_a_second: float = 20
    burst: int = 40
    refusals_in_a_row: int = 20
    unread_bytes: int = 512 * 1024
