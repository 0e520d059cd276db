# The npm package and the playground. docs/node.md describes them. Nothing else needs these tools.

WEB_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/litcube
WEB := $(BUILD)/web
NPM_TARBALL := $(BUILD)/litcube-$(VERSION).tgz

# Without traps, a float that is too large for an integer behaves as it does natively.
WASM_FLAGS := -O2 -pthread -msimd128 -mnontrapping-fptoint -sSUPPORT_LONGJMP=wasm
WASM_PREFIX := $(WEB_CACHE)/libraries
WITH_EMSCRIPTEN := WEB_CACHE='$(WEB_CACHE)' sh web/wasm/toolchain.sh
WASM_COMPILE = $(WITH_EMSCRIPTEN) emcc $(WASM_FLAGS) -fwasm-exceptions -ffp-contract=off $(POSIX_FLAGS) \
	-DLITCUBE_VERSION='"$(VERSION)"' -Igen -isystem '$(WASM_PREFIX)/include' \
	'-ffile-prefix-map=$(WEB_CACHE)=.' -MMD -MP
WASM_SOURCES := $(filter-out gen/manual/%,$(SOURCES)) \
	$(wildcard gen/*/*.cpp web/wasm/*.c web/wasm/*.cpp)
WASM_OBJECTS := $(WASM_SOURCES:%=$(WEB)/objects/%.o) $(WEB)/objects/resources.o
WASM_WRAPPED := _Exit getpid emscripten_num_logical_cores pthread_sigmask sigpending sigwait qsort strtod \
	transaction_write_in_folder iconv_open iconv progress_start progress_stop $(shell sed -n 's/^WRAPPED(\(.*\));/\1/p' web/wasm/memo.c) \
	$(shell sed -n 's/^OFFERED(\(.*\))/jsimd_can_\1/p; s/^void __wrap_\(\w*\).*/\1/p' web/wasm/jpeg_*.c)
# An engine optimises a busy function whole, and only for its next call, so none is merged into its caller.
WASM_LINK_FLAGS := --no-entry -fwasm-exceptions -sEXPORT_ES6 -sENVIRONMENT=node,web,worker -sFILESYSTEM=0 \
	-sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth -Wno-version-check -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=4GB \
	-sSTACK_SIZE=8MB -sAUTO_NATIVE_LIBRARIES=0 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0 \
	-sINCOMING_MODULE_JS_API=wasmMemory,instantiateWasm,onAbort,printErr \
	--post-js web/wasm/threads.js $(WASM_WRAPPED:%=-Wl,--wrap=%)

.PHONY: npm playground test-web test-sites lint-web web-tools

# As in tests/setup/rules.mk, a second make builds once the first has installed.
npm: web-tools
	$(MAKE) -s $(ALL_CORES) $(NPM_TARBALL)
	@echo "Install it in a project with: npm install $(abspath $(NPM_TARBALL))"

playground: web-tools gallery-packages
	$(MAKE) -s $(ALL_CORES) $(BUILD)/playground/index.html

web-tools: build-packages
	@sh tests/setup/install.sh web/debian.packages
	@WASM_FLAGS='$(WASM_FLAGS)' $(WITH_EMSCRIPTEN) bash web/wasm/libraries.sh '$(WASM_PREFIX)'

$(WEB)/objects/%.o: %
	@mkdir -p $(@D)
	$(WASM_COMPILE) -c -o $@ $<

$(WEB)/objects/gen/cli/main.c.o: WASM_COMPILE += -Dmain=litcube_main
$(WEB)/objects/gen/cli/main.c.o: Makefile

$(WEB)/objects/resources.o: $(BUILD)/resources.c
	@mkdir -p $(@D)
	$(WASM_COMPILE) -c -o $@ $<

# A call that web/wasm/files.c lacks would be linked to a stub that does nothing.
$(WEB)/generated/program.js: $(WASM_OBJECTS) web/wasm/threads.js web/rules.mk \
		$(wildcard $(WASM_PREFIX)/lib/*.a)
	@mkdir -p $(@D)
	$(WITH_EMSCRIPTEN) em++ $(WASM_FLAGS) $(WASM_LINK_FLAGS) -o $@ $(filter %.o %.a,$^)
	@! grep -oE '___syscall_\w+|\b_fd_\w+' $@ || { echo "Add those to web/wasm/files.c." >&2; exit 1; }

$(WEB)/generated/tables.js: $(MANUAL_TOOL) web/write-tables.mjs
	@mkdir -p $(@D)
	$(MANUAL_TOOL) .json > $(WEB)/tables.json
	node web/write-tables.mjs $(WEB)/tables.json $(@D) $(VERSION)

WEB_GENERATED := $(WEB)/generated/program.js $(WEB)/generated/tables.js

$(NPM_TARBALL): $(WEB_GENERATED) $(wildcard web/package/*) LICENSE
	rm -rf $(WEB)/package
	cp -R web/package $(WEB)/package
	cp $(WEB)/generated/* LICENSE $(WEB)/package
	cp -R '$(WASM_PREFIX)/licences' $(WEB)/package
	cd $(WEB)/package && npm pkg set version=$(VERSION) && \
		npm pack --loglevel=error --pack-destination '$(abspath $(@D))' >/dev/null

PLAYGROUND_MODULE := $(addprefix web/package/,arguments.js host.js memory-disk.js run.js start.js)

$(WEB)/examples/lake.jpg: web/write-examples.sh $(wildcard $(addprefix demos/,book/*.py model/*.py panorama/*.py))
	PYTHON='$(PYTHON)' sh $< $(@D)

$(BUILD)/playground/index.html: $(NPM_TARBALL) $(WEB)/examples/lake.jpg $(shell find web/playground -type f)
	rm -rf $(@D)
	cp -R web/playground $(@D)
	cp -R $(WEB)/examples $(@D)
	cp $(NPM_TARBALL) $(PLAYGROUND_MODULE) $(WEB)/generated/*.js $(WEB)/generated/*.wasm $(@D)
	cat LICENSE '$(WASM_PREFIX)'/licences/* > $(@D)/licences.txt

test-web: test-packages web-tools
	$(MAKE) -s $(ALL_CORES) $(BUILD)/litcube $(NPM_TARBALL) $(BUILD)/playground/index.html
	LITCUBE=$(BUILD)/litcube $(PYTEST) tests/web

# Whole builds with each site builder, which take minutes and a newer Node than Debian's.
test-sites: test-packages npm
	sh web/conda.sh '$(WEB_CACHE)/nodejs-24' nodejs=24
	export PATH='$(WEB_CACHE)/nodejs-24/bin':"$$PATH" && (cd tests/sites && npm ci --loglevel=error) && \
		LITCUBE=$(BUILD)/litcube $(PYTEST) tests/sites

lint-web: test-packages
	$(MAKE) -s $(ALL_CORES) $(WEB)/generated/tables.js
	tests/node_modules/.bin/tsc --project web/tsconfig.json
	tests/node_modules/.bin/eslint --config tests/web/eslint.config.mjs web tests/web
	tests/node_modules/.bin/stylelint --config tests/lint/stylelint.json web/playground/*.css
	clang-format --dry-run --Werror $(wildcard web/wasm/*.[ch] web/wasm/*.cpp)
	shellcheck web/*.sh web/wasm/*.sh

-include $(WASM_OBJECTS:.o=.d)
