# Targets that install what they lack. Each builds in a second make, because this one asked
# pkg-config for the libraries before they were there.

.PHONY: demo check build-packages test-packages

ALL_CORES = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES))
INSTALLED_LOCK := tests/node_modules/.installed-lock

demo: build-packages
	$(MAKE) -s $(ALL_CORES) all
	$(BUILD)/litcube globe -o globe.html
	$(BUILD)/litcube cube -o earth.html
	$(BUILD)/litcube cube --preset planet -o planet.html
	@echo "Open earth.html, planet.html or globe.html in a browser."

check: test-packages
	$(MAKE) -s $(ALL_CORES) test-all

build-packages:
	@printf '%s\n' $(DEBIAN_PACKAGES) | sh tests/setup/install.sh - tests/setup/build.packages

test-packages:
	@printf '%s\n' $(DEBIAN_PACKAGES) | sh tests/setup/install.sh - tests/setup/*.packages
	@cmp -s tests/package-lock.json $(INSTALLED_LOCK) || { \
		echo "Installing with npm, into tests/node_modules: the tools in tests/package.json" && \
		(cd tests && npm ci --ignore-scripts --loglevel=error) && \
		cp tests/package-lock.json $(INSTALLED_LOCK); }
