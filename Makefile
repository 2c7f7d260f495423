PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-logic lint resources screenshots

play: .venv/has-game
	$(BIN)/pyxel run main.py

test: .venv/has-test
	$(BIN)/pytest

# The same tests where Pyxel is not installed. Those that need it are left out.
test-logic:
	$(PYTHON) -m venv .venv-logic
	.venv-logic/bin/pip install -q numpy pytest hypothesis
	! .venv-logic/bin/pip show -q pyxel
	.venv-logic/bin/pytest

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

resources: .venv/has-game
	$(BIN)/python -m tools.build_resources

screenshots: .venv/has-test
	$(BIN)/python -m tools.screenshots

.venv/has-game: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

# Each other `has-` file stands for the extra of that name in pyproject.toml.
.venv/has-%: .venv/has-game
	$(BIN)/pip install -q -e '.[$*]'
	touch $@
