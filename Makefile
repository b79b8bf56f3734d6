PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Both files are complete, so pip has nothing to resolve.
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --use-pep517 --no-deps -r
COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --fork-strategy fewest \
	--no-header --no-annotate

.PHONY: run test lint wheel messages requirements

# Start the shop. Options for `up` go in ARGS: make run ARGS="--workers 4"
run: $(VENV)/installed
	@exec $(BIN)/python manage.py up $(ARGS)

# Run the tests and report coverage. Options for pytest go in ARGS: make test ARGS="tests/orders -x"
test: $(VENV)/installed-dev
	$(BIN)/python manage.py prepare
	$(BIN)/python -m pytest --cov $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: $(VENV)/installed-dev
	$(BIN)/python -m build

# Bring the admin's translations up to date, and list what is left to translate.
messages: $(VENV)/installed
	$(BIN)/python manage.py update_messages

# Pin what pyproject.toml asks for. Present pins stay, unless ARGS=--upgrade.
requirements: | $(VENV)/installed-dev
	$(COMPILE) $(ARGS) -o requirements.txt
	$(COMPILE) $(ARGS) --extra dev --constraint requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else "Voiceshop needs Python 3.11 to 3.14. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: requirements.txt | $(BIN)/pip
	$(INSTALL) requirements.txt
	@touch $@

$(VENV)/installed-dev: requirements-dev.txt | $(BIN)/pip
	$(INSTALL) requirements-dev.txt
	@touch $@ $(VENV)/installed
