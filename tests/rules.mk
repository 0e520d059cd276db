# Tests, benchmarks and fuzzers. docs/testing.md describes the targets.

# Debian's own Python, which sees Debian's python3-* packages.
PYTHON ?= /usr/bin/python3
PYTEST = $(PYTHON) -m pytest -q -n $(CORES) $(PYTEST_FLAGS)
FUZZ_SECONDS ?= 60

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
BENCHMARKS := $(sort $(wildcard tests/bench/[!_]*.py))

.PHONY: test test-all test-unit test-sanitized test-cli test-faults test-browser bench fuzz run-fuzzers

# For while you work: no browser, and none of the tests that are marked slow.
test: test-unit $(BUILD)/litcube
	LITCUBE=$(BUILD)/litcube $(PYTEST) -m 'not slow' tests/cli

# One after another even under -j, so that the browsers have the machine to themselves.
test-all:
	$(MAKE) test-unit
	$(MAKE) test-sanitized
	$(MAKE) test-cli
	$(MAKE) test-faults
	$(MAKE) test-browser

test-unit: $(UNIT_TESTS)
	@for test in $^; do \
		$$test > $$test.log 2>&1 && echo "passed: $$test" || { cat $$test.log; exit 1; }; \
	done

# These take every command through its work, its threads and its refusals.
SANITIZED_TESTS := $(addprefix tests/cli/test_,usage.py check.py cube_images.py folder_output.py \
	image_formats.py)

test-sanitized:
	$(MAKE) BUILD=$(BUILD)/asan SANITIZE=address,undefined test-unit $(BUILD)/asan/litcube
	LITCUBE=$(BUILD)/asan/litcube LITCUBE_SANITIZED=1 $(PYTEST) $(SANITIZED_TESTS)
	$(MAKE) BUILD=$(BUILD)/tsan SANITIZE=thread all
	LITCUBE=$(BUILD)/tsan/litcube $(PYTEST) tests/cli/test_usage.py -k threads

test-cli test-faults test-browser: test-%: $(BUILD)/litcube
	LITCUBE=$(BUILD)/litcube $(PYTEST) tests/$*

test-browser: $(BUILD)/tests/browser/print_formulas

# WebKit now and then crashes on a page of many layers, so that alone gets one more try.
test-browser test-web: PYTEST += --reruns 1 --only-rerun BrowserCrash

$(UNIT_TESTS) $(BUILD)/tests/browser/print_formulas: %: %.o $(BUILD)/liblitcube.a
	$(CC) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

bench: $(BUILD)/litcube
	@for benchmark in $(BENCHMARKS); do \
		LITCUBE=$< PYTHONPATH=tests $(PYTHON) $$benchmark && echo || exit 1; \
	done

# `make fuzz FUZZERS=name` runs one.
fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang SANITIZE=fuzzer-no-link,address,undefined run-fuzzers

run-fuzzers: $(FUZZERS:%=$(BUILD)/tests/fuzz/%)
	@for name in $(FUZZERS); do \
		mkdir -p $(BUILD)/corpus/$$name && \
		$(BUILD)/tests/fuzz/$$name -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 \
			-print_final_stats=1 -artifact_prefix=$(BUILD)/$$name- \
			$(BUILD)/corpus/$$name tests/fuzz/seeds/$$name || exit 1; \
	done

$(FUZZERS:%=$(BUILD)/tests/fuzz/%): %: %.o $(BUILD)/liblitcube.a
	$(CC) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

-include $(wildcard $(BUILD)/tests/*/*.d)
