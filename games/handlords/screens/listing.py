"""The ways into Handlords that the shelf offers."""

from games.handlords.progress import PROGRESS
from games.handlords.screens import demo, main_menu, online, reopening
from games.handlords.screens.gauntlet.menu import CHALLENGE
from games.play.listing import Screens

SCREENS = Screens(
    main_menu.MainMenu,
    PROGRESS,
    demo.demo,
    online.HandlordsOnline,
    CHALLENGE,
    reopening.reopen,
)
