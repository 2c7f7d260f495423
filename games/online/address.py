"""Reads the server addresses that players type or paste, and makes the links that hosts share."""

import re
import socket
from urllib.parse import urlsplit

from games.core import pasted
from games.core.language import N_
from games.online import interfaces

DEFAULT_PORT = 8765
MAX_LENGTH = 120
MAX_LINK_LENGTH = 160
# Brackets may hold an IPv6 host. Anywhere else they end the link, as quotation marks do.
_REST_OF_LINK = r"[\w.:@/?&=%#+~,;!*$-]*"
_LINK = rf"(?i)(?:https?|wss?)://(?:\[[0-9a-f:.]+\])?{_REST_OF_LINK}"
# With no scheme, only a port, four numbers or a room tell an address from other words.
_BARE_LINK = (
    r"(?i)(?<![\w.-])(?:(?:\d{1,3}\.){3}\d{1,3}|[a-z][\w.-]{0,99}:\d{2,5}\b|"
    rf"[\w./-]{{1,99}}\?room=){_REST_OF_LINK}"
)
# A time such as [10:42:07] is no IPv6 address: that has "::", or seven colons.
_BARE_IPV6 = rf"(?i)\[(?:[0-9a-f:]*::[0-9a-f:.]*|(?:[0-9a-f]+:){{7}}[0-9a-f]+)\]{_REST_OF_LINK}"
_SCHEMES = {"ws": "ws", "http": "ws", "wss": "wss", "https": "wss"}
_HOST = re.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?|[0-9a-f:.]*:[0-9a-f:.]*", re.ASCII)


def socket_url(typed: str) -> str:
    """Return the WebSocket URL for `host`, `host:port` or a link.

    A ValueError's message can be shown to the player.
    """
    typed = typed.strip()
    is_link = "://" in typed
    try:
        parts = urlsplit(typed if is_link else f"ws://{typed}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise ValueError(N_("That address has a wrong host or port")) from None
    printable = re.fullmatch("[!-~]+", typed)
    if not (printable and parts.scheme in _SCHEMES and _HOST.fullmatch(host)) or port == 0:
        raise ValueError(N_("An address is host, host:port or a link"))
    if port is None and not is_link:
        port = DEFAULT_PORT
    folder = parts.path.removesuffix("index.html").rstrip("/").removesuffix("/ws")
    return f"{_SCHEMES[parts.scheme]}://{_place(host, port)}{folder}/ws"


def links_to(host: str, port: int) -> list[str]:
    """Return the links, best first, at which others may reach a server that listens here."""
    hosts = [host]
    if host in ("", "0.0.0.0"):
        hosts = interfaces.own_addresses() or ["127.0.0.1"]
    elif host == "::":
        hosts = [interfaces.routed_address(socket.AF_INET6) or "::1"]
    return [f"http://{_place(each, port)}/" for each in hosts]


def page_link(server: str) -> str:
    """Return the link to a server's page, given any address that `socket_url` takes."""
    return f"http{socket_url(server).removeprefix('ws').removesuffix('ws')}"


def room_link(server: str, code: str) -> str:
    """Return the link that joins a room, given any address of its server."""
    return f"{page_link(server)}?room={code}"


def room_in(link: str) -> str | None:
    """Return the code in a room's link. A ValueError's message can be shown to the player."""
    found = re.search(r"[?&]room=(\w*)", link)
    if found and not re.fullmatch("[A-Za-z]{4}", found[1]):
        raise ValueError(N_("The room's code in that link is cut short or mistyped"))
    return found[1].upper() if found else None


def link_in(text: str) -> str | None:
    """Return the link that is somewhere in the text, with no parameter but its room.

    A ValueError's message can be shown to the player.
    """
    rooms_link = rf"{_LINK}[?&]room={_REST_OF_LINK}"  # A message may hold other links too.
    links = (
        pasted.find(text, each, _tidied) for each in (rooms_link, _LINK, _BARE_IPV6, _BARE_LINK)
    )
    return next(filter(None, links), None)


def _tidied(link: str) -> str:
    link = link.rstrip(".,;:!?*~_")
    server, room = re.split("[?#]", link)[0], room_in(link)
    socket_url(server)
    return f"{server}?room={room}" if room else server


def is_loopback(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


def _place(host: str, port: int | None) -> str:
    return (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
