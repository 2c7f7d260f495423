"""The time to the title in Chromium, on a first and a second visit, beside a bare Pyxel page."""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from websockets.datastructures import Headers
from websockets.http11 import Request

from games.app import saves_folder
from games.online.server.site import PAGE, Site
from games.shipping import runtime, webpage
from tools.bench.common import Figures, positive, table

FLAGS = ["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
BARE_GAME = """import numpy, pyxel
pyxel.init(320, 192, fps=15)
pyxel.run(lambda: None, lambda: pyxel.cls(1))
"""
BARE_PAGE = f"""<!doctype html><script src="{runtime.SCRIPT}"></script><script>
launchPyxel({{command: "run", packages: "numpy", script: {json.dumps(BARE_GAME)}}})</script>"""
# Starts the game as soon as Pyxel will, and notes when it first draws.
STOPWATCH = """
setInterval(() => window.pyxelContext?.resolveInput?.(), 5);
for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const draw = prototype.drawArrays;
    prototype.drawArrays = function (...parts) {
        window.firstFrameMs ??= performance.now();
        draw.apply(this, parts);
    };
}
"""
CHUNK = 32_768
VISITS = ("first", "second")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=positive, default=5)
    parser.add_argument("--megabits", type=positive, default=20, help="the link's speed")
    parser.add_argument("--latency", type=positive, default=50, help="for each request, in ms")


class SlowServer(ThreadingHTTPServer):
    """Hands out a site on loopback, through one link that all its requests share."""

    def __init__(self, site: Site, options: argparse.Namespace) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site, self.options = site, options
        self.link, self.bytes_sent = threading.Lock(), 0


class _Handler(BaseHTTPRequestHandler):
    server: SlowServer

    def do_GET(self) -> None:
        server = self.server
        time.sleep(server.options.latency / 1000)
        if not server.site.has(self.path):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        request = Request(self.path, Headers(self.headers.items()))
        reply = server.site.answer(self.path, request).serialize()
        for start in range(0, len(reply), CHUNK):
            chunk = reply[start : start + CHUNK]
            with server.link:
                time.sleep(len(chunk) * 8 / (server.options.megabits * 1e6))
                server.bytes_sent += len(chunk)
            self.wfile.write(chunk)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _serving(site: Site, options: argparse.Namespace) -> Iterator[SlowServer]:
    with SlowServer(site, options) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def _visit(chromium: Any, server: SlowServer, profile: str) -> tuple[float, int]:
    """Open the browser and the page. Return the seconds to the first frame, and all the bytes."""
    server.bytes_sent, path = 0, shutil.which("chromium")
    with chromium.launch_persistent_context(profile, executable_path=path, args=FLAGS) as browser:
        browser.add_init_script(STOPWATCH)
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        took = page.wait_for_function("window.firstFrameMs", timeout=120_000).json_value()
        page.wait_for_timeout(4000)  # What is downloaded after the title counts too.
    return took / 1000, server.bytes_sent


def measure(options: argparse.Namespace) -> Figures:
    files = runtime.files_in(runtime.folder_in(saves_folder()))
    if not files:
        sys.exit("This needs the web runtime: run `mano-a-mano runtime` first.")
    from playwright.sync_api import sync_playwright

    sites = {
        "ours": Site(webpage.for_any_host(runtime.SCRIPT), files),
        "bare": Site({PAGE: BARE_PAGE.encode()}, files),
    }
    runs: dict[str, dict[str, list[tuple[float, int]]]] = {
        visit: {name: [] for name in sites} for visit in VISITS
    }
    with sync_playwright() as playwright:
        for _ in range(options.runs):
            for name, site in sites.items():
                with _serving(site, options) as server, tempfile.TemporaryDirectory() as profile:
                    for visit in VISITS:
                        runs[visit][name].append(_visit(playwright.chromium, server, profile))
    return {
        visit: {name: _medians(each) for name, each in pages.items()}
        for visit, pages in runs.items()
    }


def _medians(runs: list[tuple[float, int]]) -> Figures:
    seconds, sizes = zip(*runs, strict=True)
    return {"seconds": statistics.median(seconds), "bytes": statistics.median(sizes)}


def report(figures: Figures) -> str:
    rows = [
        [
            visit.capitalize(),
            *(f"{pages[name]['seconds']:.1f} s" for name in ("ours", "bare")),
            f"{pages['ours']['seconds'] / pages['bare']['seconds']:.2f}",
            *(f"{pages[name]['bytes'] / 1000:,.1f} kB" for name in ("ours", "bare")),
        ]
        for visit, pages in figures.items()
    ]
    return table(["Visit", "Ours", "Baseline", "Ratio", "Our download", "Baseline's"], rows)
