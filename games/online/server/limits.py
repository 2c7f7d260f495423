"""Everything that bounds the server. `docs/server.md` lists these."""

from collections import Counter
from dataclasses import dataclass

# These get a larger share: behind a proxy that is not trusted, every client seems to have one.
THIS_MACHINE = ("127.0.0.1", "::1")


@dataclass(frozen=True)
class Allowance:
    """How many of something there may be: in total, and for one IP address."""

    in_all: int
    an_address: int

    def for_address(self, address: str) -> int:
        if address in THIS_MACHINE:
            return max(self.in_all * 3 // 4, self.an_address)
        return self.an_address

    def is_used_up(self, used: Counter[str], address: str) -> bool:
        return used.total() >= self.in_all or used[address] >= self.for_address(address)


@dataclass(frozen=True)
class Limits:
    return_seconds: float = 60
    call_off_seconds: float = 30
    ready_seconds: float = 120
    rematch_seconds: float = 300
    room_seconds: float = 600
    idle_room_seconds: float = 3600
    idle_owner_seconds: float = 120
    hello_seconds: float = 10
    emote_seconds: float = 2
    qr_seconds: float = 1
    ping_seconds: float = 15
    # A minimised desktop game answers no ping, so this must be well over half a minute.
    pong_seconds: float = 45

    # There are more connections than places, so that whoever has a place can always come back.
    connections: Allowance = Allowance(9216, 96)
    places: Allowance = Allowance(8192, 64)  # In queues and rooms, even while away.
    waiting_rooms: Allowance = Allowance(1400, 16)
    page_downloads: Allowance = Allowance(96, 16)
    load: int = 2700  # In games of turns that are under way.
    real_time_weight: int = 9
    people_a_room: int = 6
    watchers_a_room: int = 20
    guesses_a_minute: int = 10
    moves_a_stage: int = 60
    forfeits_remembered: int = 4096
    results_a_member: int = 8  # A whole Cup makes six.
    absent_members_remembered: int = 256

    message_bytes: int = 1024
    messages_a_second: float = 20
    burst: int = 40
    refusals_in_a_row: int = 20
    unread_bytes: int = 512 * 1024
