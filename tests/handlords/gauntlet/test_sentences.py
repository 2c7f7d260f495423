"""Each boon does just what its sentence says."""

import pytest

from games.core.contract import Gesture
from games.handlords.arena import WIDTH
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.bout import BoutRound
from games.handlords.surge import ARMED, FLIGHT, FULL, LANDING, SurgeRound
from tests.handlords.gauntlet.bouts import (
    BEAT,
    LET_GO,
    PAPER,
    ROCK,
    ROW,
    SCISSORS,
    WARNING,
    bout,
    charge,
    rival_turns_to,
    wait,
)

SECOND, WAVE = 15, FLIGHT + LANDING


@pytest.fixture
def paces(monkeypatch):
    """Gives a function that plays some ticks, and returns the percent of usual pairs in each."""
    resolved = []
    monkeypatch.setattr(BoutRound, "resolve", lambda fought, pairs: resolved.append(len(pairs)))

    def play(fight, ticks, *inputs):
        found = []
        for tick in range(ticks):
            resolved.clear()
            fight.step(() if tick else inputs)
            found.append(round(sum(resolved) / 1.2))
        return found

    return play


@pytest.fixture
def force(monkeypatch):
    """Gives a function that lets a charge go, and returns its percent of a full surge's pairs."""
    settled = []
    monkeypatch.setattr(SurgeRound, "settle_front", lambda _, seat, pairs: settled.append(pairs))

    def land(fight, *taps, ticks=FULL):
        settled.clear()
        if ticks:
            charge(fight, ticks)
        wait(fight, 2 * WAVE, LET_GO, *taps)
        return sum(settled)

    usual = land(bout())
    return lambda *arguments, **keywords: round(100 * land(*arguments, **keywords) / usual)


def taken_by(fight, *inputs):
    """Return the hands that these inputs take at a stroke."""
    cells, hands = bytes(fight.round.cells), fight.you.hands
    for each in inputs:
        fight.round.take(each)
    gained, fight.round.cells[:] = fight.you.hands - hands, cells
    return gained


def is_safe_for(fight):
    """Return the ticks before you lose a hand, to a rival that would take some in every one."""
    fight.round.rivals_pace = 2000
    return next(tick for tick, gain in enumerate(wait(fight, 99)) if gain < 0)


def test_fuse():
    fight = bout("fuse")
    charge(fight, 4)
    assert fight.you.surge.charge == 8


def test_bellows(force):
    assert [force(bout(*boons), ticks=40) for boons in ((), ("bellows",))] == [100, 175]


def test_rampart():
    fight = bout("rampart", theirs=SCISSORS)
    charge(fight)
    wait(fight, WAVE, LET_GO)
    assert is_safe_for(fight) == 1.2 * SECOND


def test_aftershock(force):
    assert force(bout("aftershock")) == 150
    assert force(bout("aftershock"), 0) == 100
    fight = bout("aftershock", "snowball", "parachute")
    assert [force(fight) for _ in range(2)] == [150, pytest.approx(1.5 * 115, abs=1)]
    rival_turns_to(fight, SCISSORS)
    assert [force(fight) for _ in range(3)] == [0, 0, pytest.approx(1.5 * 130, abs=1)]


def test_anchor():
    fight = bout("anchor", theirs=SCISSORS)
    charge(fight, 1)
    assert is_safe_for(fight) == FULL - 1


def test_sleight(force):
    assert [force(bout("sleight"), *[0] * taps) for taps in range(4)] == [100, 67, 67, 0]


def test_parachute(force):
    fight = bout("parachute", theirs=SCISSORS)
    assert [force(fight) for _ in range(3)] == [0, 0, 100]
    assert force(bout("parachute")) == force(bout("parachute", theirs=PAPER)) == 100


@pytest.mark.parametrize(
    ("ticks", "theirs", "delay"), [(FULL, ROCK, 12), (FULL - 1, ROCK, 0), (FULL, PAPER, 0)]
)
def test_thunderclap(ticks, theirs, delay):
    fight = bout("thunderclap", habit="clock", theirs=theirs)
    charge(fight, ticks)
    wait(fight, 1, LET_GO)
    assert ticks_to_turn(fight) == BEAT + WARNING + 1 + delay


def ticks_to_turn(fight):
    theirs = fight.other.symbol
    while fight.other.symbol is theirs:
        wait(fight, 1)
    return fight.round.ticks_played


def test_snowball(force):
    fight = bout("snowball")
    assert [force(fight) for _ in range(3)] == [100, 115, 130]
    rival_turns_to(fight, SCISSORS)
    assert [force(fight) for _ in range(2)] == [145, 145]


def test_ram():
    fight = bout("ram", theirs=PAPER)
    charge(fight)
    gains = wait(fight, WAVE, LET_GO)
    assert min(gains[FLIGHT:]) >= ROW // 2 and min(wait(fight, 30)) < 0


def test_riposte():
    def answer_after(fight, ticks):
        rival_turns_to(fight, fight.other.symbol.turned())
        wait(fight, ticks)
        return taken_by(fight, 0), taken_by(fight, 0)

    assert answer_after(bout("riposte"), 7) == (0, 0)
    fight = bout("riposte")
    assert [answer_after(fight, 6) for _ in range(7)] == [(ROW, 0)] * 6 + [(0, 0)]


def test_trap():
    fight = bout("trap", theirs=PAPER)
    turns = (SCISSORS, ROCK, PAPER) * 3
    assert [rival_turns_to(fight, each) for each in turns] == [0, ROW, ROW] * 2 + [0, ROW, 0]


def test_left_hand():
    fight = bout("left-hand", mine=ROCK, theirs=PAPER)
    fight.step([0])
    assert fight.you.standing == 1


def test_patience(paces):
    fight = bout("patience", mine=ROCK)
    assert paces(fight, 30, 0) == [100] * 18 + [140] * 12
    assert paces(fight, 1, 0, 0, 0) == [100]


def test_flurry(paces):
    assert paces(bout("flurry", mine=ROCK), 20, 0) == [140] * SECOND + [100] * 5
    assert paces(bout("flurry"), 1) == [100]


def test_parry():
    fight = bout("parry")
    rival_turns_to(fight, SCISSORS)
    assert is_safe_for(fight) == 0.4 * SECOND


@pytest.mark.parametrize("habit", ["clock", "dozer", "hothead", "winder", "sentry", "brute"])
def test_spyglass(habit):
    fight, shown = bout("spyglass", habit=habit), None
    while fight.other.symbol is ROCK:
        shown = fight.other.coming if fight.you.reads_tells else None
        wait(fight, 1, *[0] * (shown is not None and fight.you.symbol is PAPER))
    assert shown is fight.other.symbol


def test_molasses():
    usual = ticks_to_turn(bout(habit="clock"))
    assert ticks_to_turn(bout("molasses", habit="clock")) == pytest.approx(1.25 * usual, abs=1)


@pytest.mark.parametrize(("mine", "share"), [(PAPER, 2), (ROCK, 0.5), (SCISSORS, 0.5)])
def test_rod(force, mine, share):
    def rivals_surge(*boons):
        fight = bout(*boons, mine=mine)
        fight.round.signal(1, Gesture.HOLD)
        wait(fight, FULL)
        fight.round.signal(1, Gesture.LET_GO)
        return force(fight, ticks=0)

    assert rivals_surge("rod") == pytest.approx(share * rivals_surge(), abs=1)


def test_scarecrow():
    def feint(fight, ticks):
        fight.other.dazed = 0
        charge(fight, ticks)
        fight.round.take(LET_GO)
        return fight.other.dazed

    fight = bout("scarecrow")
    assert [feint(fight, ARMED - 1) for _ in range(6)] == [1.6 * SECOND] * 5 + [0]
    assert feint(bout("scarecrow"), ARMED) == 0


def test_coin():
    fight, won, lost = bout("coin", theirs=PAPER), 0, 0
    for _ in range(1500):
        wait(fight, 1)
        won, lost = won + fight.other.army.tick_losses, lost + fight.you.army.tick_losses
    assert won / (won + lost) == pytest.approx(3 / 4, abs=0.03)


def test_boulder(paces):
    found = [paces(bout("boulder", mine=each, theirs=each.turned(-1)), 1) for each in (ROCK, PAPER)]
    assert found == [[175], [100]] and paces(bout("boulder", mine=ROCK, theirs=PAPER), 1) == [100]


def test_origami():
    fight = bout("origami", mine=ROCK, theirs=SCISSORS)
    fight.step([0])
    assert is_safe_for(fight) == 3 * SECOND - 1
    fight.step([0, 0])
    rival_turns_to(fight, PAPER)
    assert is_safe_for(fight) == 0


def test_shears():
    fight = bout("shears", theirs=PAPER)
    assert [taken_by(fight, 0) for _ in range(10)] == [2 * ROW, 0, 0] * 3 + [0]
    assert taken_by(bout("shears", theirs=ROCK), 0) == 0


def test_tunnel():
    fight = bout("tunnel", might=10**6)
    assert not any(wait(fight, 5 * SECOND - 1))
    fight.step([])
    columns = {at % WIDTH for at, owner in enumerate(fight.round.cells) if owner == 0}
    assert 20 not in columns and max(columns) > 24


def test_head_start():
    assert bout("head-start").you.hands - bout().you.hands == 5 * ROW


def test_last_ditch():
    assert not any(wait(bout("last-ditch", front=7, might=10**6), 3))
    assert wait(bout("last-ditch", front=6, might=10**6), 3) == [8 * ROW, 0, 0]


def test_boots():
    everywhere = dict.fromkeys(range(960), ROCK)
    assert not any(wait(bout(havens=everywhere), 30))
    assert sum(wait(bout("boots", havens=everywhere), 30)) > 0
    assert not any(wait(bout("boots", theirs=SCISSORS, havens=everywhere), 30))


def test_underdog(paces):
    assert [paces(bout("underdog", front=front), 1) for front in (18, 19)] == [[135], [100]]


def test_daredevil(paces):
    found = [paces(bout("daredevil", theirs=each), 1) for each in (ROCK, PAPER, SCISSORS)]
    assert found == [[135], [100], [135]]


def test_every_boon_is_tested():
    assert not {f"test_{key.replace('-', '_')}" for key in BOONS} - globals().keys()
