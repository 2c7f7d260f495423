"""Who has which colour. A rival keeps their own everywhere."""

from collections.abc import Sequence

from games.console.drawing.colors import PLAYERS, Ramp
from games.handlords.conquest.rivals import ECHO, FAUSTO, GRETA, HUGO
from games.handlords.match import Occupant
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE, DIMITRI
from games.handlords.skirmish import SEATS, Lineup

# There are six colours, so two rivals who share one never meet.
RAMPS: dict[Occupant, Ramp] = {
    BEATRIX: PLAYERS[1],
    CHLOE: PLAYERS[2],
    DIMITRI: PLAYERS[3],
    ALBERT: PLAYERS[4],
    GRETA: PLAYERS[1],
    HUGO: PLAYERS[3],
    FAUSTO: PLAYERS[4],
    ECHO: PLAYERS[5],
}


def ramps_for(seats: Sequence[Occupant]) -> list[Ramp]:
    """Return each seat's colours. People and repeated rivals get the spare ones, blue first."""
    own = {seats.index(each): RAMPS[each] for each in seats if each}
    spare = (ramp for ramp in PLAYERS if ramp not in own.values())
    others = sorted(set(range(len(seats))) - set(own), key=lambda at: (bool(seats[at]), at))
    given = own | dict(zip(others, spare, strict=False))
    return [given[at] for at in range(len(seats))]


# An arena's starts, in the colours of those who play when it is tried out.
START_RAMPS = ramps_for([SEATS[who] for who in Lineup().seats])
