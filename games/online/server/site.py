"""What a server hands out over plain HTTP: its page, and any files that the page loads."""

import email.utils
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

PAGE_PATHS = ("/", "/index.html")
# A file's path has its version in it, so a browser need never ask for it again.
FOR_GOOD = "public, max-age=31536000, immutable"
_TYPES = {
    ".css": "text/css",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".wasm": "application/wasm",
}


@dataclass(frozen=True)
class Site:
    page: str
    # By URL path. If `FILE.gz` lies beside a file, it is sent to clients that accept gzip.
    files: Mapping[str, Path] = field(default_factory=dict)

    def has(self, path: str) -> bool:
        return path in PAGE_PATHS or path in self.files

    def answer(self, path: str, request: Request) -> Response:
        if path in PAGE_PATHS:
            return found(self.page.encode(), "text/html; charset=utf-8")
        file = self.files[path]
        packed = file.with_name(f"{file.name}.gz")
        is_packed = _takes_gzip(request) and packed.exists()
        try:
            body = (packed if is_packed else file).read_bytes()
        except OSError:
            return Response(HTTPStatus.NOT_FOUND, "Not Found", Headers({"Content-Length": "0"}))
        response = found(body, _TYPES.get(file.suffix, "application/octet-stream"), FOR_GOOD)
        response.headers["Vary"] = "Accept-Encoding"
        if is_packed:
            response.headers["Content-Encoding"] = "gzip"
        return response


def _takes_gzip(request: Request) -> bool:
    offers = ",".join(request.headers.get_all("Accept-Encoding")).replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(1|0?\.0*[1-9]).*)?", offer) for offer in offers)


def found(body: bytes, kind: str, caching: str = "no-cache") -> Response:
    headers = {
        "Date": email.utils.formatdate(usegmt=True),
        "Connection": "close",
        "Content-Length": str(len(body)),
        "Content-Type": kind,
        "Cache-Control": caching,
    }
    return Response(HTTPStatus.OK, "OK", Headers(headers), body)
