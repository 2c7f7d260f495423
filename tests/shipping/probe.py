"""Reads a page's state over a WebSocket of its own, which unlike a driver's call is no press.

`python -m tests.shipping.probe PORT ARGUMENTS` is the command, with the probe in its pages.
"""

import json
import queue
import sys
import threading
from contextlib import contextmanager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from games import cli
from games.shipping import webpage

SCRIPT = """
addEventListener("mousemove", (at) => { window.mouseAt = [at.clientX, at.clientY]; }, true);
var probe = new WebSocket("ws://" + location.hostname + ":%s");
probe.onmessage = async (event) => {
  try {
    probe.send(JSON.stringify({ value: await (0, eval)(event.data) }));
  } catch (error) {
    probe.send(JSON.stringify({ error: String(error) }));
  }
};
"""
PATIENCE = 120


class Probe:
    def __init__(self):
        self.port, self._arrivals, self._page = 0, queue.Queue(), None
        self._closed = threading.Event()

    def _hold(self, page):
        self._arrivals.put(page)
        self._closed.wait()

    @contextmanager
    def listening(self, host):
        with serve(self._hold, host, 0, ping_interval=None, close_timeout=0) as server:
            self.port = server.socket.getsockname()[1]
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield self
            self._closed.set()

    def wait_for_a_page(self):
        if self._page:
            with suppress(ConnectionClosed):
                self._page.close()
        self._page = self._arrivals.get(timeout=PATIENCE)

    def evaluate(self, script):
        self._page.send(script)
        answer = json.loads(self._page.recv(PATIENCE))
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def command(self, *arguments):
        return [sys.executable, "-m", __name__, str(self.port), *map(str, arguments)]


if __name__ == "__main__":
    port, *arguments = sys.argv[1:]
    part = webpage._part
    webpage._part = lambda name: part(name) + (SCRIPT % port if name == "messages.js" else "")
    cli.main(arguments)
