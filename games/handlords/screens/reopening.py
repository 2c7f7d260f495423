"""Goes back into a fight that a reload has interrupted, at the same tick, and paused."""

from games.console.scene import Scene
from games.handlords import contract, sessions
from games.handlords.screens.conquest.fight import ConquestFight
from games.handlords.screens.field import Field
from games.handlords.screens.gauntlet import menu
from games.handlords.screens.levels import CampaignFight, Ready
from games.handlords.screens.lineup import LineupPage
from games.play.listing import Services, UnderWay
from games.runs.career import RUN


def reopen(services: Services, game: UnderWay) -> None:
    if RUN in game.record.setup.options:
        menu.reopen(services, game.record)
    elif game.record.rules == contract.VERSION:  # Under others, its presses mean something else.
        scene = _scene_for(services, game)
        services.console.push(scene)
        if scene.live:
            scene.pause()


def _scene_for(services: Services, game: UnderWay) -> Scene:
    results, (record, ticks) = services.results, game
    match record.setup.options["kind"]:
        case "campaign":
            campaign = sessions.open_campaign(results, record)
            campaign.catch_up(ticks)
            if not campaign.state.round.ticks_played:
                return Ready(services, campaign)
            return CampaignFight(services, campaign, Field(campaign.state.round))
        case "skirmish":
            skirmish = sessions.open_skirmish(results, record)
            skirmish.catch_up(ticks)
            return LineupPage(services).fight(skirmish)
    stage = sessions.open_stage(results, record)
    stage.catch_up(ticks)
    return ConquestFight(services, stage)
