PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-logic test-pyodide test-web test-browsers test-hosts test-sounds test-window sweep lint dist check-dist exe test-exe puzzles training resources translations dice-table screenshots sounds

play: .venv/has-game
	$(BIN)/pyxel run main.py

test: .venv/has-test
	$(BIN)/pytest -n auto --dist worksteal

# The same tests where Pyxel is not installed. Those that need it are left out.
test-logic:
	$(PYTHON) -m venv .venv-logic
	.venv-logic/bin/pip install -q numpy websockets segno pytest hypothesis
	! .venv-logic/bin/pip show -q pyxel
	.venv-logic/bin/pytest

# Needs Node.js and npm. Once this has run, `make test` includes these tests.
test-pyodide: .venv/has-test
	$(BIN)/python -m tools.pyodide_files
	$(BIN)/pytest tests/shipping/test_pyodide.py

# Set PYXEL_REPO to a clone of kitao/pyxel, or PYXEL_USE_CDN=1. With neither, the tests skip.
test-web: .venv/has-test .venv/has-web
ifneq ($(PYXEL_REPO)$(PYXEL_USE_CDN),)
	command -v chromium || command -v chromium-browser || $(BIN)/playwright install chromium
	$(if $(PYXEL_REPO),$(BIN)/python -m tools.pyodide_files)
endif
	$(BIN)/pytest -s -m web tests/shipping/test_web.py

# Installs nothing, and says what is missing.
test-browsers:
	@test -f .venv/has-test || { echo "make test-browsers needs the test tools: make .venv/has-test"; exit 1; }
	@$(BIN)/python -m tests.shipping.real_browsers
	$(BIN)/pytest -m browsers tests/shipping/test_browsers.py

# Makes network namespaces, so it needs root and iproute2; also nginx, and what test-web needs.
test-hosts: .venv/has-test .venv/has-web
	$(if $(PYXEL_REPO),$(BIN)/python -m tools.pyodide_files)
	$(BIN)/pytest -s -m hosts tests/shipping/test_hosts.py

# The stray-press test of `make test`, with every delay and device for every control.
sweep: .venv/has-test
	THOROUGH=1 $(BIN)/pytest -n auto tests/test_stray_presses.py

test-sounds: .venv/has-test
	$(BIN)/pytest -m sounds tests/console/test_sound.py

# Needs Xvfb, openbox, xdotool and setxkbmap. Without them, the tests skip.
test-window: .venv/has-test
	$(BIN)/pytest -m window tests/shipping/test_window.py

dist: .venv/has-game
	$(BIN)/python -m tools.build_dist

check-dist: .venv/has-game
	$(BIN)/python -m tools.build_dist --check

exe: .venv/has-exe
	$(BIN)/python -m tools.build_exe

# Builds the program, and tries it where there is no Python. Needs Xvfb and xdotool.
test-exe: exe .venv/has-test
	$(BIN)/pytest -m exe tests/shipping/test_exe.py

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

resources: .venv/has-game
	$(BIN)/python -m tools.build_resources

translations: .venv/has-test
	$(BIN)/python -m tools.translations

dice-table: .venv/has-game
	$(BIN)/python -m tools.build_dice_table

puzzles: .venv/has-game
	$(BIN)/python -m tools.build_puzzles

training: .venv/has-train
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.training

screenshots: .venv/has-test
	$(BIN)/python -m tools.screenshots

sounds: .venv/has-game
	$(BIN)/python -m tools.sounds

.venv/has-game: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

# Each other `has-` file stands for the extra of that name in pyproject.toml.
.venv/has-%: .venv/has-game
	$(BIN)/pip install -q -e '.[$*]'
	touch $@
