"""A client trusts no server. These raise ValueError for what no real one would send."""

import re
from collections.abc import Mapping

from games.core import names
from games.online import cup as cup_rules
from games.online.contract import OnlineGame
from games.online.protocol import CupPhase, CupState, RoomSettings, RoomState, require

Games = Mapping[str, OnlineGame]

MAX_PEOPLE = 26


def check_cup(cup: CupState, games: Games) -> None:
    entrants = range(len(cup.entrants))
    require(len(entrants) in cup_rules.CupGame.seats and 0 <= cup.rounds_played <= cup_rules.ROUNDS)
    require({cup.you, cup.chooser} <= {None, *entrants} and len(cup.choices) <= 2)
    require(0 <= cup.seconds_left < 1000 and len(cup.tables) <= len(entrants) // 2 + 1)
    require(bool(cup.event) == (cup.phase in (CupPhase.BRIEFING, CupPhase.PLAYING)))
    require(bool(cup.choices) == (cup.chooser is not None) == (cup.phase is CupPhase.CHOOSING))
    for key in filter(None, (cup.event, *cup.choices)):
        cup_rules.event_of(key, games)
    for entrant in cup.entrants:
        names.check(entrant.name)
        require(0 <= entrant.gained <= entrant.points < 100 and entrant.place - 1 in entrants)
    for table in cup.tables:
        require(len(table.players) <= len(entrants) + 1)
        for name in table.players:
            names.check(name)


def check_room(room: RoomState, games: Games) -> None:
    people = range(len(room.people))
    require(room.you in people and room.owner in people and len(people) <= MAX_PEOPLE)
    require(re.fullmatch("[A-Z]{4}", room.code) if room.code is not None else room.duel)
    require(room.match is None or room.match.seat is not None)
    require(room.watching is None or room.watching.seat is None)
    if room.cup:
        check_cup(room.cup, games)
    for person in room.people:
        names.check(person.name)
    check_settings(room.settings, games)
    for match in filter(None, (room.match, room.watching)):
        check_settings(match.settings, games)


def check_settings(settings: RoomSettings, games: Games) -> None:
    require(settings.game in games)
    game = games[settings.game]
    require(all(game.allows(*each) for each in game.completed(settings.options).items()))
    require(0 <= settings.computers < game.seats[-1])
