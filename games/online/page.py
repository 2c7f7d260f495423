"""What a web page knows of the server that sent it."""

import js


def opened_link() -> str:
    """The page's own link. Its room is then taken out, so that a reload does not ask again."""
    link = str(js.location.href)
    js.history.replaceState(None, "", js.location.pathname)
    return link


def serving_address() -> str:
    """The address of the server that sent this page, if one did."""
    served = getattr(js, "servedByManoAMano", False)
    return f"{js.location.origin}{js.location.pathname}" if served else ""
