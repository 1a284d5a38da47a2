# Needs only Python 3.11 or later. Choose one with `make PYTHON=python3.12 run`.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test bench

run: $(VENV)/.run
	@exec $(BIN)/faguan run

# Over two workers to a core, since the tests of the real process spend most of their time waiting.
# At most eight, since each may hold a bot, a browser and connections to the one PostgreSQL.
# Files are handed out whole, in the order that tests/conftest.py gives them.
# Bytecode is always cached, or every worker would compile every test.
test: $(VENV)/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n $$((2 * $$(getconf _NPROCESSORS_ONLN) + 1)) --maxprocesses 8 \
		--dist loadfile --no-loadscope-reorder

bench: $(VENV)/.dev
	$(BIN)/python -m bench

# Debian's Python comes without ensurepip, and uv's environments without pip: the machine's own pip serves both.
INSTALL = $$($(BIN)/python -m pip --version >/dev/null 2>&1 && echo $(BIN)/python -m pip \
	|| echo $(PYTHON) -m pip --python $(BIN)/python) install --disable-pip-version-check --editable

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "需要 Python 3.11 或更新的版本，例如：make PYTHON=python3.12 run")'
	$(PYTHON) -m venv $(VENV) || $(PYTHON) -m venv --without-pip $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ $(VENV)/.run
