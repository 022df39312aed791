# Every target sets up what it needs. `make kit FILE=my-night.yaml` builds your own scenario.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit gallery website test lint bench pictures references presets languages

kit: .venv/installed
	@$(BIN)/python scripts/system_packages.py pango
	$(BIN)/printgen build $(FILE)

gallery: .venv/installed
	@$(BIN)/python scripts/system_packages.py pango
	$(BIN)/printgen gallery

# `make website ADDRESS=https://example.org/games` makes the QR codes of its ready-made kits links too.
website: .venv/installed
	@$(BIN)/python scripts/system_packages.py pango npm
	$(BIN)/python -m website --address "$(ADDRESS)"

test: .venv/installed-dev
	@$(BIN)/python scripts/system_packages.py pango chromium firefox npm
	@$(BIN)/python -m compileall -q printgen  # many tests start it afresh
	$(BIN)/python -m pytest -q -n auto --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# `make bench ROWS="example 54-cards"` runs only those.
bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ROWS)

pictures: .venv/installed-dev
	$(BIN)/python scripts/pictures.py

# `make references CASES="sips board/"` remakes only the cases with one of those in their name.
references: .venv/installed-dev
	$(BIN)/python -m tests.references $(CASES)

presets: .venv/installed
	$(BIN)/python scripts/presets.py
	$(BIN)/python scripts/presets.py --confirm

# `make languages CODE=it` starts a language.
languages: .venv/installed
	$(BIN)/python scripts/languages.py $(CODE)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printgen needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@ .venv/installed
