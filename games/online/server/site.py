"""What a server hands out over plain HTTP: its page, and any files that the page loads."""

import email.utils
import gzip
import hashlib
import re
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path, PurePosixPath

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

PAGE = "index.html"
# A runtime file's path has its version in it, so a browser need never ask for it again.
FOR_GOOD = "public, max-age=31536000, immutable"
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".wasm": "application/wasm",
}


class Site:
    def __init__(self, own: Mapping[str, bytes], runtime: Mapping[str, Path] = {}) -> None:
        """Both are by path from the page. A runtime file may have a `FILE.gz` beside it."""
        self._own, self._runtime = own, runtime
        self._packed = {name: gzip.compress(content, 6) for name, content in own.items()}
        self._tags = {name: hashlib.sha256(content).hexdigest() for name, content in own.items()}

    def has(self, path: str) -> bool:
        return _name(path) in self._own or _name(path) in self._runtime

    def answer(self, path: str, request: Request) -> Response:
        name = _name(path)
        if name in self._own:
            return self._own_file(name, request)
        file = self._runtime[name]
        packed = file.with_name(f"{file.name}.gz")
        is_packed = _takes_gzip(request) and packed.exists()
        try:
            body = (packed if is_packed else file).read_bytes()
        except OSError:
            return Response(HTTPStatus.NOT_FOUND, "Not Found", Headers({"Content-Length": "0"}))
        return _file(name, body, FOR_GOOD, is_packed=is_packed)

    def _own_file(self, name: str, request: Request) -> Response:
        """These change with each release, so a browser asks whether its copy is still good."""
        is_packed = _takes_gzip(request)
        body = (self._packed if is_packed else self._own)[name]
        response = _file(name, body, "no-cache", is_packed=is_packed)
        response.headers["ETag"] = f'W/"{self._tags[name]}"'
        if self._tags[name] in ",".join(request.headers.get_all("If-None-Match")):
            del response.headers["Content-Length"]
            return Response(HTTPStatus.NOT_MODIFIED, "Not Modified", response.headers)
        return response


def _name(path: str) -> str:
    return path.removeprefix("/") or PAGE


def _takes_gzip(request: Request) -> bool:
    offers = ",".join(request.headers.get_all("Accept-Encoding")).replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(1|0?\.0*[1-9]).*)?", offer) for offer in offers)


def _file(name: str, body: bytes, caching: str, *, is_packed: bool) -> Response:
    kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    response = found(body, kind, caching)
    response.headers["Vary"] = "Accept-Encoding"
    if is_packed:
        response.headers["Content-Encoding"] = "gzip"
    return response


def found(body: bytes, kind: str, caching: str = "no-cache") -> Response:
    headers = {
        "Date": email.utils.formatdate(usegmt=True),
        "Connection": "close",
        "Content-Length": str(len(body)),
        "Content-Type": kind,
        "Cache-Control": caching,
    }
    return Response(HTTPStatus.OK, "OK", Headers(headers), body)
