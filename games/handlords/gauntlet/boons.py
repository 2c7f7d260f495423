"""Every boon. A rival may hold one too, and it then does for them what it would for you."""

from games.core.language import N_
from games.core.real_time import TICKS_A_SECOND as SECOND
from games.handlords.gauntlet import effects, feats
from games.handlords.gauntlet.effects import Boon, Family, Moment, always, is_ahead, is_behind
from games.handlords.gauntlet.side import Side
from games.handlords.player import Symbol
from games.handlords.surge import FULL

STORM, WIT, LAND = Family
ROWS = N_("A row is every rival hand that touches yours.")
PACE = N_("What makes you advance faster strengthens your surges too.")
DAZE = N_("A rival that is dazed cannot turn or charge.")


def _is_landing(side: Side) -> bool:
    return bool(side.surge.wave and side.surge.wave.is_landing)


def _answers_quickly(side: Side) -> bool:
    since = side.round.ticks_played - side.other.turned_at
    return side.turns_since_rivals == 1 and since <= 6


def _has_turned_within(side: Side, ticks: int) -> bool:
    return side.round.ticks_played - side.turned_at < ticks


_STORM = (
    Boon("fuse", N_("Short fuse"), N_("Your surges charge twice as fast."),
         STORM, Moment.TICK, lambda side: side.surge.is_held, effects.charge_twice_as_fast),
    Boon("bellows", N_("Bellows"), N_("You can charge past full, for a surge 75% stronger."),
         STORM, Moment.TICK, lambda side: side.surge.charge >= FULL, effects.charge_for_longer,
         feat=feats.GREAT_SURGE),
    Boon("rampart", N_("Rampart"),
         N_("A surge that lands leaves a wall, and you lose no hand for 1.2 s."),
         STORM, Moment.SPENT, lambda side: side.spent.thirds, effects.walls_for(18)),
    Boon("aftershock", N_("Aftershock"), N_("Each surge of yours lands again, half as strong."),
         STORM, Moment.SPENT,
         lambda side: side.spent.force * side.spent.thirds and not side.spent.is_aftershock,
         effects.land_again, feat=feats.FIRST_BOSS),
    Boon("anchor", N_("Anchor"), N_("While your ring is filling, you lose no hand."),
         STORM, Moment.TICK, lambda side: 0 < side.surge.charge < FULL, effects.walls_now),
    Boon("sleight", N_("Sleight"), N_("Turning twice costs your surge only a third of its force."),
         STORM, Moment.TURN, lambda side: side.surge.wave and side.surge.wave.turns == 2,
         effects.give_back_a_third, feat=feats.BLUFFER),
    Boon("parachute", N_("Parachute"),
         N_("Twice a fight, a surge of yours that would land while you are behind does nothing."),
         STORM, Moment.LANDING, is_behind, lambda side: effects.scale_wave(side, 0), most_uses=2),
    Boon("thunderclap", N_("Thunderclap"),
         N_("Land a full surge while you are ahead, and the rival is dazed for 0.8 s."),
         STORM, Moment.LANDING,
         lambda side: is_ahead(side) and side.surge.wave and side.surge.wave.was_full,
         effects.dazes_for(12), note=DAZE, feat=feats.SECOND_BOSS),
    Boon("snowball", N_("Snowball"),
         N_("Your surge is 15% stronger for each that you have landed ahead in this fight."),
         STORM, Moment.LANDING, lambda side: side.surges_won,
         lambda side: effects.scale_wave(side, 100 + 15 * side.surges_won)),
    Boon("ram", N_("Battering ram"), N_("While your surge lands, you win every tie."),
         STORM, Moment.TICK, lambda side: _is_landing(side) and not side.standing,
         effects.wins_ties(2), feat=feats.BLUFFER),
)  # fmt: skip
_WIT = (
    Boon("riposte", N_("Riposte"),
         N_("Turn within 0.4 s after the rival turns, and take a row. Six times a fight."),
         WIT, Moment.TURN, _answers_quickly, effects.takes_rows(1), most_uses=6, note=ROWS),
    Boon("trap", N_("Trap"),
         N_("When the rival turns and does not beat you, take a row. Five times a fight."),
         WIT, Moment.RIVAL_TURN, lambda side: not is_behind(side), effects.takes_rows(1),
         most_uses=5, note=ROWS, feat=feats.FIRST_BOSS),
    Boon("left-hand", N_("Left hand"),
         N_("Your hands turn backwards, so one press beats whatever beats you."),
         WIT, Moment.START, always, effects.turn_backwards, feat=feats.WIN),
    Boon("patience", N_("Patience"),
         N_("After 1.2 s without a turn, you advance 40% faster until you turn."),
         WIT, Moment.TICK, lambda side: is_ahead(side) and side.ticks_since_turn >= 18,
         effects.faster(40), note=PACE),
    Boon("flurry", N_("Flurry"), N_("For 1 s after each turn, you advance 40% faster."),
         WIT, Moment.TICK, lambda side: is_ahead(side) and _has_turned_within(side, SECOND),
         effects.faster(40), note=PACE),
    Boon("parry", N_("Parry"), N_("When the rival turns to beat you, you lose no hand for 0.4 s."),
         WIT, Moment.RIVAL_TURN, is_behind, effects.walls_for(6)),
    Boon("spyglass", N_("Spyglass"), N_("Each tell shows the symbol that the rival has in mind."),
         WIT, Moment.TICK, lambda side: side.other.coming is not None, effects.read_tells),
    Boon("molasses", N_("Molasses"), N_("The rival takes a quarter longer to decide anything."),
         WIT, Moment.TICK, always, effects.slow_the_rival, feat=feats.BAREHANDED),
    Boon("rod", N_("Lightning rod"),
         N_("A rival's surge is doubled if it lands while you are ahead, and otherwise halved."),
         WIT, Moment.RIVAL_LANDING, always,
         lambda side: effects.scale_wave(side.other, 200 if is_ahead(side) else 50),
         feat=feats.TURNABOUT),
    Boon("scarecrow", N_("Scarecrow"),
         N_("Let go of a grey ring, and the rival is dazed for 1.6 s. Five times a fight."),
         WIT, Moment.FIZZLE, always, effects.dazes_for(24), most_uses=5, note=DAZE,
         feat=feats.SECOND_BOSS),
)  # fmt: skip
_LAND = (
    Boon("coin", N_("Loaded coin"), N_("You win three ties in four."),
         LAND, Moment.TICK, lambda side: not side.standing, effects.wins_ties(1)),
    Boon("boulder", N_("Boulder"), N_("Your Rock advances 75% faster."),
         LAND, Moment.TICK, lambda side: is_ahead(side) and side.symbol is Symbol.ROCK,
         effects.faster(75), note=PACE),
    Boon("origami", N_("Origami"), N_("For 3 s after you turn to it, Paper loses no hand."),
         LAND, Moment.TICK,
         lambda side: side.symbol is Symbol.PAPER and _has_turned_within(side, 3 * SECOND),
         effects.walls_now, feat=feats.BAREHANDED),
    Boon("shears", N_("Shears"),
         N_("Turn to Scissors against Paper, and take two rows. Three times a fight."),
         LAND, Moment.TURN, lambda side: side.symbol is Symbol.SCISSORS and is_ahead(side),
         effects.takes_rows(2), most_uses=3, note=ROWS),
    Boon("tunnel", N_("Tunnel"),
         N_("After 5 s, a second army of yours comes up behind their front."),
         LAND, Moment.TICK, lambda side: side.round.ticks_played == 5 * SECOND,
         effects.tunnel_behind, most_uses=1),
    Boon("head-start", N_("Head start"), N_("You take five rows as each fight begins."),
         LAND, Moment.START, always, effects.takes_rows(5), note=ROWS, feat=feats.FIRST_BOSS),
    Boon("last-ditch", N_("Last ditch"),
         N_("Once a fight, when outnumbered five to one, you take eight rows."),
         LAND, Moment.TICK, lambda side: 5 * side.hands <= side.other.hands, effects.takes_rows(8),
         most_uses=1, note=ROWS, feat=feats.COMEBACK),
    Boon("boots", N_("Marching boots"),
         N_("Marked ground always shelters your hands, and never the rival's."),
         LAND, Moment.TICK, lambda side: side.site.havens, effects.own_havens,
         feat=feats.SECOND_LEVEL),
    Boon("underdog", N_("Underdog"), N_("While you hold less ground, you advance 35% faster."),
         LAND, Moment.TICK, lambda side: is_ahead(side) and side.hands < side.other.hands,
         effects.faster(35), note=PACE),
    Boon("daredevil", N_("Daredevil"), N_("Whoever is ahead advances 35% faster, you or they."),
         LAND, Moment.TICK, lambda side: side.standing, effects.speed_up_whoever_leads,
         note=PACE, feat=feats.WIN),
)  # fmt: skip
BOONS = {boon.key: boon for boon in (*_STORM, *_WIT, *_LAND)}
