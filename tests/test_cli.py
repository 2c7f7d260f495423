import os
import subprocess
import sys
from importlib.util import find_spec
from unittest.mock import patch

import pytest

from games import __version__, app, cli
from tools.art import ROOT


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [([], ()), (["play", "handlords", "--seed", "-7"], ("handlords", -7, None))],
)
def test_opens_what_was_asked_for(arguments, expected, monkeypatch):
    opened = []
    monkeypatch.setattr(app, "run", lambda *how: opened.append(how))
    assert cli.main(arguments) == 0
    assert opened == [expected]


@pytest.mark.parametrize(("flag", "expected"), [("--help", "play"), ("--version", __version__)])
def test_help_and_version(flag, expected, capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        cli.main([flag])
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    "arguments",
    ["dance", "play", "play chess", "play handlords --seed x", "--loud", "serve --port 65536"],
)
def test_a_wrong_argument_gets_one_line(arguments, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        cli.main(arguments.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("mano-a-mano: ")


def test_the_cartridge_label_has_the_version():
    assert f"# version: {__version__}\n" in (ROOT / "main.py").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.skipif(find_spec("pyxel") is None, reason="needs Pyxel")
def test_no_display_gets_one_line(tmp_path):
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    command = [sys.executable, "-m", "games"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=30)
    assert done.returncode == 1
    (line,) = done.stderr.decode().splitlines()
    assert "display" in line


@pytest.mark.parametrize(
    ("game", "content", "message"),
    [
        ("handlords", "#" * 40 + "\n#x", "line 2, column 2: unknown character 'x'"),
        ("handlords", None, "cannot be read"),
        ("rps-battle", "", "only for handlords"),
    ],
)
def test_a_wrong_map_is_refused_before_a_window_opens(game, content, message, tmp_path, capsys):
    if content is not None:
        (tmp_path / "map.txt").write_text(content)
    with patch.object(app, "run") as run, pytest.raises(SystemExit, match=r"^2$"):
        cli.main(["play", game, "--arena", str(tmp_path / "map.txt")])
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line and not run.called
