PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
NODE := PATH="$(CURDIR)/.venv/node/bin:$$PATH"

# The tests start Dvorik a hundred times, and it starts sooner from cached bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-python test-client lint format browser

# Pass options as in: make run ARGS="--host 0.0.0.0"
run: .venv/installed
	@$(BIN)/dvorik serve $(ARGS)

# The checkers run beside the tests, once everything is installed.
test: node_modules browser
	@$(MAKE) --no-print-directory --jobs 2 --keep-going test-python lint test-client

# Three workers keep two cores busy, since many tests wait for a failover or a page.
test-python: node_modules browser
	$(BIN)/python -m dvorik_engines.compiling
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

test-client: node_modules
	$(NODE) node --test --test-reporter dot $$(find tests/client -name '*.test.js')

lint: .venv/installed-dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE) npx biome ci --error-on-warnings
	$(NODE) npx stylelint 'client/**/*.css'
	$(NODE) $(BIN)/python tools/client_types.py --check
	$(NODE) npx tsc

format: .venv/installed-dev node_modules
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE) npx biome check --write
	$(NODE) $(BIN)/python tools/client_types.py

browser: .venv/installed-dev
	@.ci/install-chromium

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(PIP) --editable '.[dev]'
	@touch $@

node_modules: package.json | .venv/installed-dev
	command -v npm >/dev/null || $(BIN)/python -m dvorik.storage.redis.embedded.conda .venv/node 'nodejs>=20.19'
	$(NODE) npm install --silent
	@touch $@
