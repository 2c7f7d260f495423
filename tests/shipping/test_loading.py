"""A site that loads, fails to, and is updated, in Chromium. `make test-web` runs these."""

from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from tests.shipping.browser import Tab, at_shelf, needs_runtime
from tests.shipping.mirror import serving

pytestmark = [pytest.mark.web, needs_runtime]

STARTING_AT_ONCE = "setInterval(() => window.pyxelContext?.resolveInput?.(), 50)"
WATCHING_THE_BAR = """
window.shares = new Set();
setInterval(() => {
    const bar = document.getElementById("progress");
    if (bar) shares.add(bar.position);
}, 5);
"""


class Host(SimpleHTTPRequestHandler):
    """A static host, which mishandles the files that have a key of `faults` in their path."""

    def __init__(self, faults, *request, directory):
        self.faults = faults
        super().__init__(*request, directory=directory)

    def _fault(self):
        return next((fault for name, fault in self.faults.items() if name in self.path), None)

    def do_GET(self):
        if self._fault() == "refused":
            self.send_error(503)
        elif self._fault() != "dropped":
            super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        if self._fault() == "cut":
            content = content[: len(content) // 2]
        elif self._fault() == "damaged":
            content = content[:9] + bytes(len(content) - 9)
        output.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def faults():
    return {}


@pytest.fixture
def site(downloaded, faults):
    with serving(partial(Host, faults, directory=downloaded)) as url:
        yield f"{url}/"


@pytest.fixture
def page(chromium):
    with chromium.new_context() as context:
        yield context.new_page()


def test_a_site_needs_no_other_host_and_shows_its_progress(site, open_tab, asked):
    tab = open_tab(touch=True, url=site, alone=True, before_loading=WATCHING_THE_BAR)
    assert [each for each in asked if not each.startswith((site, "data:", "blob:"))] == []
    shares = tab.script("[...shares]")[1:]  # The first is from before the bar had a length.
    assert shares == sorted(shares)
    assert len(shares) >= 3
    assert shares[-1] == 1


@pytest.mark.parametrize(
    ("name", "fault", "sentence"),
    [
        ("pyodide.asm.wasm", "cut", "The download of pyodide.asm.wasm was cut off."),
        ("pyodide.asm.wasm", "damaged", "A download may be damaged"),
        ("numpy-", "refused", ".whl could not be downloaded: the server answered with error 503."),
        ("numpy-", "damaged", "A download may be damaged"),
        ("pyxel.js", "dropped", "pyxel.js could not be downloaded."),
        ("pyodide.js", "dropped", "pyodide.js could not be downloaded."),
        ("pyodide.asm.js", "dropped", "pyodide.asm.js could not be downloaded."),
        ("python_stdlib", "dropped", "python_stdlib.zip could not be downloaded."),
    ],
)
def test_a_bad_download_is_named_and_trying_again_works(page, site, faults, name, fault, sentence):
    faults[name] = fault
    page.add_init_script(STARTING_AT_ONCE)
    page.goto(site)
    page.wait_for_function("hasFailed", timeout=90_000)
    assert sentence in page.inner_text("#status")
    faults.clear()
    with page.expect_navigation():
        page.click("#try-again")
    page.wait_for_selector("#loading", state="detached", timeout=90_000)


@pytest.mark.parametrize(
    ("lack", "sentence"),
    [
        ("WebAssembly.validate = () => false", "too old"),
        ("delete window.WebAssembly", "too old"),
        ("HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(page, site, lack, sentence):
    page.add_init_script(lack)
    page.add_init_script(STARTING_AT_ONCE)
    page.goto(site)
    page.wait_for_function("hasFailed", timeout=90_000)
    assert sentence in page.inner_text("#status")
    assert page.is_visible("#try-again")


def test_it_installs_takes_a_new_version_mid_game_and_opens_with_no_network(
    page, site, downloaded, faults
):
    def wait_until_kept(version):
        kept = f"caches.match('{site}').then((page) => page?.text())"
        tab.wait_for(lambda: f'<body class="{version}">' in (tab.script(kept) or ""))

    index = downloaded / "index.html"
    index.write_text(index.read_text().replace("<body>", '<body class="old">'))
    tab = at_shelf(Tab(page, site, touch=False))
    for label in ("cinco-dados", "new-game", "ok", "ok"):
        tab.choose(label)
    tab.push()
    game = tab.read("scene.local.record.moves")
    wait_until_kept("old")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["display"] == "kStandalone"

    index.write_text(index.read_text().replace('<body class="old">', '<body class="new">'))
    for trouble, version in (({"/": "cut"}, "old"), ({}, "new"), ({"/": "dropped"}, "new")):
        faults.clear()
        faults.update(trouble)
        tab.reload()
        assert tab.script("document.body.className") == version
        assert tab.read("scene.local.record.moves") == game
        wait_until_kept(version)
