"""One download, with its progress on the terminal."""

import http.client
import ssl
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
        raise DownloadError(f"cannot get {url}: {_reason_for(error)}") from None
    finally:
        if sys.stdout.isatty():
            print("\r" + " " * 79, end="\r")
    print(f"{name}: {len(content):,} bytes", flush=True)
    return bytes(content)


def _reason_for(error: Exception) -> str:
    cause = getattr(error, "reason", error)
    reason = " ".join(str(cause).split())
    if not isinstance(cause, ssl.SSLCertVerificationError):
        return reason
    cure = (
        "Run 'Install Certificates.command' in Python's folder under Applications, "
        "or set SSL_CERT_FILE=/etc/ssl/cert.pem"
        if sys.platform == "darwin"
        else "Install the system's (ca-certificates), or set SSL_CERT_FILE to a file of them"
    )
    return f"{reason}. This Python may have no certificates to check the site's against. {cure}"
