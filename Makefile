# Every target sets up its own virtual environment, so each works on a fresh machine.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint site bench

demo: .venv/installed
	$(BIN)/callaudit demo -o demo-site

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Refreshes the committed demo site, and the README's picture of it.
site: .venv/installed-dev
	$(BIN)/callaudit demo -o site --no-cache
	$(BIN)/python -m tests.browser.screenshot

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks.build
	$(BIN)/python -m tests.benchmarks.browser

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[dev]'
	touch $@ .venv/installed
