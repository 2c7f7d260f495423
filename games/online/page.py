"""What a web page knows of the server that sent it. Outside a browser, each answer is empty."""

import sys


def opened_link() -> str:
    """Return the page's link, and strip its room code so that a reload does not join again."""
    if sys.platform != "emscripten":
        return ""
    import js

    link = str(js.location.href)
    js.history.replaceState(None, "", js.location.pathname)
    return link


def serving_address() -> str:
    """Return the address of the server that sent this page, if one did."""
    if sys.platform != "emscripten":
        return ""
    import js

    served = getattr(js, "servedByManoAMano", False)
    return f"{js.location.origin}{js.location.pathname}" if served else ""
