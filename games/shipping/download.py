"""One download, with its progress on the terminal."""

import http.client
import sys
import urllib.request
from collections.abc import Callable

PATIENCE_SECONDS = 30
MOST_BYTES = 100_000_000
CHUNK_BYTES = 1 << 16


class DownloadError(Exception):
    """The message is one line."""


def fetch(mirror: str, path: str, check: Callable[[bytes], object]) -> bytes:
    url, name = f"{mirror.rstrip('/')}/{path}", path.rpartition("/")[2]
    if not url.startswith(("http://", "https://")):
        raise DownloadError(f"{mirror!r} is not an http:// or https:// address")
    content = bytearray()
    try:
        with urllib.request.urlopen(url, timeout=PATIENCE_SECONDS) as reply:
            while chunk := reply.read(CHUNK_BYTES):
                content += chunk
                if len(content) > MOST_BYTES:
                    raise ValueError("it is far too large")
                if sys.stdout.isatty():
                    left = f" of {(len(content) + reply.length) / 1e6:.1f}" if reply.length else ""
                    print(f"\r{name}: {len(content) / 1e6:.1f}{left} MB", end="", flush=True)
        check(bytes(content))
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = " ".join(str(getattr(error, "reason", error)).split())
        raise DownloadError(f"cannot get {url}: {reason}") from None
    finally:
        if sys.stdout.isatty():
            print("\r" + " " * 79, end="\r")
    print(f"{name}: {len(content):,} bytes", flush=True)
    return bytes(content)
