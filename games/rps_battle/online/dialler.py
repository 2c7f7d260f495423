"""Opens the kind of link that this platform has."""

import sys

from games.rps_battle.online.link import Link


def dial(url: str) -> Link:
    if sys.platform == "emscripten":
        from games.rps_battle.online.browser import BrowserLink

        return BrowserLink(url)
    from games.rps_battle.online.desktop import SocketLink

    return SocketLink(url)
