"""The day's stage, as it is played."""

from datetime import date
from functools import partial

from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.handlords import sessions
from games.handlords.conquest.daily import stage_for
from games.handlords.conquest.progress import STARS_A_STAGE, Conquered
from games.handlords.screens.conquest.briefing import Briefing
from games.handlords.screens.conquest.fight import StageFight
from games.play.entry import Challenge, Services


class DailyFight(StageFight):
    def __init__(self, services: Services, day: date) -> None:
        self.day = day
        session, self.counts = sessions.begin_daily(services.store, services.rng, day)
        super().__init__(services, session)

    @property
    def way_out(self) -> str:
        return _("Back")

    @property
    def about_a_retry(self) -> str:
        return _("Only the first try counts.")

    def ending(self, button: Button) -> Button:
        warning = _("This try will be spent.")
        ask = partial(dialogs.ask, self.console, _("Give up?"), warning, button, _("Play on"))
        return button._replace(act=ask) if self.counts else button

    def another(self) -> StageFight:
        return DailyFight(self.services, self.day)

    def conquered(self) -> Conquered:
        return Conquered().plus(self.stage, self.attempt.stars)

    def praise(self) -> str:
        return (
            _("That is your result for the day.")
            if self.counts
            else _("Only the first try counts.")
        )


def _open(services: Services, day: date) -> None:
    services.console.push(Briefing(services, stage_for(day), partial(DailyFight, services, day)))


CHALLENGE = Challenge(
    N_("One stage, and one try that counts."),
    _open,
    lambda score: _("{count}/{most} stars", count=score, most=STARS_A_STAGE),
)
