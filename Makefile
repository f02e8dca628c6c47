PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: dataset test sweep lint deep generated benchmark

dataset: $(VENV)/installed
	$(BIN)/autosteer build

test: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal

# The tests of every element that `make test` runs only for those being changed.
sweep: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal --sweep

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/autosteer docs --check
	$(BIN)/autosteer docs --check --benchmark steer_me --out docs/steer_me
	$(BIN)/autosteer docs --check --benchmark advanced --out docs/advanced

# The property suite on 20,000 questions an element.
deep: $(VENV)/installed-dev
	$(BIN)/pytest -q -n auto tests/elements/test_properties.py --hypothesis-profile deep

# The files that follow from the elements.
generated: $(VENV)/installed-dev
	$(BIN)/autosteer docs
	$(BIN)/autosteer docs --benchmark steer_me --out docs/steer_me
	$(BIN)/autosteer docs --benchmark advanced --out docs/advanced
	$(BIN)/python release/digests.py --write
	$(BIN)/python release/digests.py --write --benchmark steer_me
	$(BIN)/python release/digests.py --write --benchmark advanced
	$(BIN)/python release/audits.py --write

benchmark: $(VENV)/installed
	$(BIN)/python -m pip install -q -c constraints.txt reasoning-gym
	$(BIN)/python benchmarks/speed.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	touch $@

$(VENV)/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e ".[dev]"
	touch $@ $(VENV)/installed
