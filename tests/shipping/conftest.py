import shutil
import subprocess
import sys
from functools import partial

import pytest

from games import cli
from tests.shipping.browser import CLONE, DESKTOP, SECURE_PAGE, SIDEWAYS, LocalRuntime, Tab
from tests.shipping.mirror import mirror
from tools import build_dist
from tools.art import ROOT
from tools.bench.page import FLAGS


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """A fresh build, so that these tests speak of today's source."""
    folder = tmp_path_factory.mktemp("dist")
    build_dist.build(folder)
    return folder


@pytest.fixture(scope="module")
def launch():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        yield partial(playwright.chromium.launch, executable_path=path, args=FLAGS)


@pytest.fixture(scope="module")
def chromium(launch):
    return launch()


@pytest.fixture
def asked():
    return []


@pytest.fixture
def open_tab(chromium, dist, asked):
    def open_tab(touch=False, before_loading="", url=None, locale="en-GB", alone=False, size=None):
        """A page that is `alone` can reach nothing but its own server."""
        width, height = size or (SIDEWAYS if touch else DESKTOP)
        context = chromium.new_context(
            viewport={"width": width, "height": height},
            has_touch=touch,
            is_mobile=touch,
            locale=locale,
        )
        if alone:
            context.on("request", lambda request: asked.append(request.url))
            context.route(lambda other: not other.startswith(url), lambda route: route.abort())
        elif CLONE:
            context.route(lambda url: url.startswith("https:"), LocalRuntime(CLONE).answer)
        context.add_init_script(before_loading)
        context.route(SECURE_PAGE, lambda route: route.fulfill(path=dist / "index.html"))
        return Tab(context.new_page(), url or (dist / "index.html").as_uri(), touch)

    yield open_tab
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def served_link():
    command = [sys.executable, "-m", "games", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[-1]
        server.terminate()
        server.communicate()


@pytest.fixture
def downloaded(tmp_path):
    if not CLONE:
        pytest.skip("the mirror is made from a clone")
    with mirror(LocalRuntime(CLONE).content_at) as url:
        cli.main(["runtime", "--from", url, "--site", str(tmp_path / "site")])
    return tmp_path / "site"
