"""How much the server is carrying, so that it can refuse a game before the others are late."""

from games.online.server.limits import Limits


class Load:
    """It is counted in games of turns. A real-time game weighs as much as several."""

    def __init__(self, limits: Limits) -> None:
        self._most, self.total = limits.load, 0
        self._weights: dict[int, int] = {}  # By room.

    def has_room_for(self, weight: int) -> bool:
        return self.total + weight <= self._most

    def set(self, room: int, weight: int) -> None:
        self.total += weight - self._weights.pop(room, 0)
        if weight:
            self._weights[room] = weight
