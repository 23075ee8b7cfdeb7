PYTHON ?= python3
BIN := .venv/bin
BENCHES ?= presses offers latency keeps saving packing startup footprint solver
# Many tests start Python, which would otherwise compile all of Yacht each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test pytest tools soak lint pictures messages languages bench test-system hardware image test-image release

play: .venv/.play
	$(BIN)/yacht sim

test:
	@$(MAKE) --no-print-directory -j3 lint pytest

pytest: .venv/.dev tools
	$(BIN)/pytest -n auto -q

tools:
	@tests/tools.sh

soak: .venv/.dev tools
	YACHT_SOAK=1 $(BIN)/pytest -n auto -q

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/.dev
	$(BIN)/python -m tests.rig.gallery
	$(BIN)/python -m tests.rig.showcase

messages languages: .venv/.dev
	$(BIN)/python -m tests.rig.translating $@ $(ONLY)

bench: .venv/.dev
	$(BIN)/pip install --quiet -e '.[bench]'
	@missed=; for name in $(BENCHES); do $(BIN)/python -m tests.bench.$$name || missed="$$missed $$name"; done; \
		[ -z "$$missed" ] || { echo "Missed a target:$$missed"; exit 1; }

test-system: .venv/.dev
	$(BIN)/python -m tests.system.run

image: .venv/.dev
	$(BIN)/python -m image $(BOARD)

test-image: .venv/.dev
	$(BIN)/python -m image
	$(BIN)/python -m tests.image.run

release: .venv/.dev
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir dist .
	cd dist && for wheel in *.whl; do sha256sum $$wheel >$$wheel.sha256; done
	for board in $$($(BIN)/python -c 'from firmware.board import BOARDS; print(*BOARDS)'); do \
		$(BIN)/python -m image $$board || exit; done

hardware: .venv/.dev
	$(MAKE) -C hardware

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Yacht needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet -e '.[window]' || $(BIN)/pip install --quiet -e .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile -e '.[dev]'
	@touch $@
