"""What a service has to do without, and the recipe in docs/server.md."""

import re
import shutil
import ssl
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock
from urllib.error import URLError

import pytest

from games import cli, serving
from games.online.server.limits import Limits
from games.shipping import download
from tools.art import ROOT

RECIPE = (ROOT / "docs/server.md").read_text(encoding="utf-8")
DEBIANS_NGINX = "user www-data;\nworker_processes auto;\n\nevents {\n\tworker_connections 768;\n}\n"


@pytest.fixture
def homeless(monkeypatch):
    monkeypatch.delenv("MANO_A_MANO_HOME")
    monkeypatch.setattr(Path, "home", Mock(side_effect=RuntimeError("Could not determine it")))


def test_with_no_home_folder_a_server_given_its_data_starts(homeless, monkeypatch, tmp_path):
    monkeypatch.setattr(serving, "process", Mock())
    assert cli.main(["serve", "--data", str(tmp_path)]) == 0


@pytest.mark.parametrize("command", ["serve", "stats", "runtime"])
def test_with_no_home_folder_a_command_names_the_cure(homeless, monkeypatch, command):
    monkeypatch.setattr(serving, "process", Mock())
    with pytest.raises(SystemExit, match="Set MANO_A_MANO_HOME"):
        cli.main([command])


def test_the_unit_looks_for_the_runtime_where_the_recipe_puts_it():
    unit = (ROOT / "docs/deploy/mano-a-mano.service").read_text(encoding="utf-8")
    (setting,) = re.findall("^Environment=(MANO_A_MANO_HOME=.+)", unit, re.MULTILINE)
    assert f"{setting} /opt/mano-a-mano/bin/mano-a-mano runtime" in RECIPE


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("sed"), reason="it needs GNU sed")
def test_the_recipe_gives_nginx_two_connections_for_each_of_the_servers(tmp_path):
    (tmp_path / "nginx.conf").write_text(DEBIANS_NGINX)
    for line in re.findall(r"^(sed .+) /etc/nginx/nginx\.conf$", RECIPE, re.MULTILINE) * 2:
        subprocess.run(f"{line} nginx.conf", shell=True, cwd=tmp_path, check=True)
    for setting in ("worker_connections", "worker_rlimit_nofile"):
        (most,) = re.findall(rf"{setting} (\d+);", (tmp_path / "nginx.conf").read_text())
        assert int(most) >= 2 * Limits().connections.in_all


@pytest.mark.parametrize(
    ("platform", "cure"), [("darwin", "Install Certificates.command"), ("linux", "SSL_CERT_FILE")]
)
def test_a_download_that_fails_for_want_of_certificates_names_the_cure(monkeypatch, platform, cure):
    refusal = URLError(ssl.SSLCertVerificationError(1, "unable to get local issuer certificate"))
    monkeypatch.setattr("urllib.request.urlopen", Mock(side_effect=refusal))
    monkeypatch.setattr(download, "sys", Mock(platform=platform))
    with pytest.raises(download.DownloadError, match=cure):
        download.fetch("https://127.0.0.1", "pyxel.js", len)
