"""The `runtime` command, against a mirror of small stand-in files. test_web.py has real ones."""

import gzip
import hashlib
import io
import json
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile

import pytest
from PIL import Image

from games import cli
from games.shipping import runtime
from tests.shipping.mirror import mirror
from tools.art import ROOT

WHEEL = runtime.WHEEL.partition("/")[2]


def sha256(content):
    return hashlib.sha256(content).hexdigest()


@pytest.fixture
def files(tmp_path, monkeypatch):
    """By name, what the mirror has."""
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("pyxel.py", "")
    numpy = {"file_name": "numpy-1.whl", "sha256": sha256(b"numpy")}
    files = {
        "pyxel.js": f'load("{runtime.CDN}/pyodide/v{runtime.PYODIDE}/full/pyodide.js")'.encode(),
        "pyodide.asm.wasm": bytes(9999),
        WHEEL: wheel.getvalue(),
        "pyodide-lock.json": json.dumps({"packages": {"numpy": numpy}}).encode(),
        "numpy-1.whl": b"numpy",
    }
    known = ("pyxel/pyxel.js", "pyodide/pyodide.asm.wasm")
    lines = (f"{sha256(files[name.partition('/')[2]])}  {name}\n" for name in known)
    (tmp_path / "hashes").write_text("".join(lines))
    monkeypatch.setattr(runtime, "HASHES", tmp_path / "hashes")
    monkeypatch.setenv("no_proxy", "*")
    return files


def download(files, *more):
    asked = []

    def content_at(path):
        asked.append(path.rpartition("/")[2])
        return files.get(asked[-1])

    with mirror(content_at) as url:
        cli.main(["runtime", "--from", url, *map(str, more)])
    return asked


def test_it_downloads_once_and_then_only_what_is_damaged(files, tmp_path):
    assert sorted(download(files)) == sorted(files)
    assert download(files) == []
    next(tmp_path.rglob("*.wasm")).write_bytes(b"?")
    assert download(files) == ["pyodide.asm.wasm"]


@pytest.mark.parametrize("name", ["pyxel.js", WHEEL, "pyodide-lock.json", "numpy-1.whl"])
@pytest.mark.parametrize("content", [None, b"<html>Log in first</html>"])
def test_a_missing_or_wrong_file_is_named_and_nothing_is_served(files, tmp_path, name, content):
    with pytest.raises(SystemExit, match=f"^mano-a-mano: cannot get [^\n]*{name}: "):
        download({**files, name: content})
    assert runtime.files_in(runtime.folder_in(tmp_path)) == {}


def test_a_site_names_no_cdn(files, tmp_path):
    download(files, "--site", tmp_path / "site")
    page, script = (
        (tmp_path / "site" / name).read_text() for name in ("index.html", runtime.SCRIPT)
    )
    assert f'src="{runtime.SCRIPT}"' in page
    assert "jsdelivr" not in page + script


def test_a_site_has_what_it_takes_to_install(files, tmp_path):
    download(files, "--site", site := tmp_path / "site")
    assert '<link rel="manifest" href="manifest.json">' in (site / "index.html").read_text()
    for icon in json.loads((site / "manifest.json").read_text())["icons"]:
        assert "{}x{}".format(*Image.open(site / icon["src"]).size) == icon["sizes"]
    assert (site / "service-worker.js").exists()


def test_a_server_sends_its_page_compressed_and_only_once(served_link, files):
    def visit(**headers):
        return urllib.request.urlopen(urllib.request.Request(served_link, headers=headers))

    plain, packed = visit(), visit(**{"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.read()) == plain.read()
    assert visit(**{"If-None-Match": '"older"'}).status == 200
    with pytest.raises(urllib.error.HTTPError, match="304"):
        visit(**{"If-None-Match": packed.headers["ETag"]})


def test_a_server_hands_it_out_compressed_and_cacheable_and_nothing_beside_it(files):
    download(files)
    command = [sys.executable, "-m", "games", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().split()[-1].rstrip("/")
            assert f'src="{runtime.SCRIPT}"' in urllib.request.urlopen(link).read().decode()
            url = f"{link}/runtime/pyodide-v{runtime.PYODIDE}/pyodide.asm.wasm"
            assert urllib.request.urlopen(url).read() == bytes(9999)
            reply = urllib.request.urlopen(
                urllib.request.Request(url, headers={"Accept-Encoding": "gzip, br"})
            )
            assert gzip.decompress(reply.read()) == bytes(9999)
            assert reply.headers["Content-Type"] == "application/wasm"
            assert "immutable" in reply.headers["Cache-Control"]
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(f"{link}/runtime/../../hashes")
        finally:
            server.terminate()
