PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run install test test-devices lint bench train run-cloud

run: install
	@$(BIN)/campfire serve $(ARGS)

install: .venv/.installed

test: .venv/.developing
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

test-devices: .venv/.developing
	@$(PIP) --editable '.[devices]'
	xvfb-run --auto-servernum --server-args='-screen 0 1280x960x24' $(BIN)/pytest tests/devices $(ARGS)

lint: .venv/.developing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	PATH="$(CURDIR)/$(BIN):$$PATH" npm run --silent types

bench: .venv/.developing
	$(BIN)/python -m benchmarks $(ARGS)

train: .venv/.training
	@$(BIN)/campfire train $(ARGS)

run-cloud: .venv/.developing
	$(BIN)/python -m tests.emulators $(ARGS)

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) run.py --install-only

.venv/.training: .venv/.installed
	@echo "Installing PyTorch and the other tools for training."
	@$(PIP) --editable '.[train]'
	@touch $@

# The browser tests take axe from npm, and skip without it.
.venv/.developing: .venv/.installed package.json
	@echo "Installing the tools for tests and linting."
	@$(PIP) --editable '.[dev]'
	@if command -v npm >/dev/null; then npm install --loglevel=error --no-audit --no-fund --no-update-notifier; fi
	@touch $@
