"""The ending of the Conquest."""

from games.console.drawing import scenery
from games.console.drawing.colors import SILVER
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.handlords.conquest.rivals import ECHO, FAUSTO, GRETA, HUGO
from games.handlords.conquest.stage import stages
from games.handlords.conquest.stars import STARS_A_STAGE
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE, DIMITRI
from games.handlords.progress import PROGRESS
from games.handlords.screens.colors import RAMPS
from games.play.ending import Ending, Farewell
from games.play.listing import Services

LAST_WORDS = (
    (ALBERT, N_("I never had a plan. Did it show?")),
    (BEATRIX, N_("You were right on time. I hate that.")),
    (CHLOE, N_("I turned back, and there you were.")),
    (DIMITRI, N_("Faster, I thought. Faster must work.")),
    (GRETA, N_("You saw me coming, every single time.")),
    (HUGO, N_("Fascinating. All my notes on you were wrong.")),
    (FAUSTO, N_("I let you win. That is the truth, honestly.")),
    (ECHO, N_("You win… you win… you win…")),
)


def ending(services: Services) -> Scene:
    count, most = services.results.totals(PROGRESS).conquered.total, STARS_A_STAGE * len(stages())
    closing = _("All four regions are yours, with {count} of {most} stars.", count=count, most=most)
    about = _("The stars that you missed are waiting there.")
    if count == most:
        closing, about = _("All four regions are yours, and every star."), _("Thanks for playing!")
    return Ending(
        services.console,
        lambda: scenery.wallpaper("wall-peaks", SILVER, 0),
        _("The Handlord!"),
        [Farewell(rival.name, RAMPS[rival], _(words)) for rival, words in LAST_WORDS],
        closing,
        [Button("map", _("Back to the map"), services.console.pop, about)],
    )
