# Each target makes the environment that it needs. `make run PYTHON=python3.12` picks a Python.
PYTHON ?= python3
RUN := .venv/bin
DEV := .venv-dev/bin

.PHONY: setup run doctor demo test check check-pages bench load-test kill-test failover-test

run: $(RUN)/koloda
	@if $(RUN)/python -c 'from bot.runtime import settings; exit(not settings.token_is_absent())'; \
	then echo "BOT_TOKEN is not set, so here is the demo."; exec $(RUN)/koloda demo; \
	else exec $(RUN)/koloda; fi

setup: $(RUN)/koloda
	@exec $(RUN)/koloda setup

doctor: $(RUN)/koloda
	@exec $(RUN)/koloda doctor $(if $(CHAT),--send $(CHAT))

demo: $(RUN)/koloda
	@exec $(RUN)/koloda demo

test: $(DEV)/koloda
	$(DEV)/pytest -n 3 --dist worksteal $(TESTS)

check: $(DEV)/koloda
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy --strict
	$(DEV)/lint-imports

# This alone needs Node. It lints the pages and tests the live table's logic.
# It also installs Telegram's script and a signer, which some tests use.
check-pages: node_modules/.package-lock.json
	npx biome ci --error-on-warnings
	npx eslint bot/web/page
	npx stylelint "bot/web/page/*.css"
	node --test tests/page/*.test.js

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

bench: $(DEV)/koloda
	$(DEV)/python -m tests.bench $(LOADS)

load-test: $(DEV)/koloda
	$(DEV)/python -m tests.bench.virtual

kill-test: $(DEV)/koloda
	$(DEV)/python -m tests.bench.kill 500 20000

failover-test: $(DEV)/koloda
	$(DEV)/python -m tests.bench.failover

$(RUN)/koloda: requirements.txt pyproject.toml
	$(call environment,.venv,requirements.txt)

$(DEV)/koloda: requirements-dev.txt requirements.txt pyproject.toml
	$(call environment,.venv-dev,requirements.txt -r requirements-dev.txt)

define environment
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Koloda needs Python 3.11 or newer.")'
	$(PYTHON) -m venv $(1)
	$(1)/bin/pip install --quiet -r $(2) --editable .
	@touch $@
endef
