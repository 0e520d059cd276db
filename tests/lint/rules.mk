# Linters. `make lint-c C_FILES='gen/base/file.c gen/base/file.h'` checks just those files.

project_files = $(shell find $(wildcard gen tests demos docs) -name node_modules -prune -o \
	-name '$(1)' -print | sort)
C_FILES ?= $(call project_files,*.[ch])

.PHONY: lint lint-layers lint-c lint-python lint-shell lint-css

lint: lint-layers lint-c lint-python lint-shell lint-css

lint-layers:
	$(PYTHON) tests/lint/layers.py

lint-c:
	@echo clang-format, clang-tidy
	@clang-format --dry-run --Werror $(C_FILES)
	@printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P $(CORES) -I FILE clang-tidy --quiet FILE -- $(PROJECT_FLAGS) -fno-caret-diagnostics

# The tests themselves need no annotations.
lint-python:
	$(PYTHON) -m flake8
	@echo mypy --strict
	@$(PYTHON) -m mypy --config-file tests/lint/mypy.ini \
		$(filter-out $(call project_files,test_*.py) %/conftest.py,$(call project_files,*.py))

lint-shell:
	shellcheck $(wildcard .ci/run) $(call project_files,*.sh)

lint-css:
	tests/node_modules/.bin/stylelint --config tests/lint/stylelint.json $(wildcard styles/*/*.css) \
		$(call project_files,*.css)
