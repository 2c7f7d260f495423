"""Opens the kind of link that this platform has."""

import sys

from games.online.client.link import Link


def dial(url: str) -> Link:
    if sys.platform == "emscripten":
        from games.online.client.browser import BrowserLink

        return BrowserLink(url)
    from games.online.client.desktop import SocketLink

    return SocketLink(url)
