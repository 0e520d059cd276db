# The gallery, and the manual's pictures.

# `make gallery PLAYGROUND=` leaves it out, and so needs no WebAssembly tools.
PLAYGROUND ?= $(BUILD)/playground

.PHONY: gallery gallery-packages pictures

gallery: gallery-packages $(if $(PLAYGROUND),playground)
	$(MAKE) -s $(ALL_CORES) $(BUILD)/litcube
	sh demos/gallery.sh $(BUILD)/litcube $(BUILD)/gallery $(PLAYGROUND)
	@echo "Open $(BUILD)/gallery/index.html, or for the playground too, serve it:"
	@echo "  python3 -m http.server --bind 127.0.0.1 --directory $(BUILD)/gallery"

gallery-packages: build-packages
	@sh tests/setup/install.sh demos/debian.packages $(wildcard demos/*/debian.packages)

# A test builds the gallery.
test-packages: gallery-packages

pictures: test-packages gallery
	PYTHONPATH=.:tests $(PYTHON) demos/pictures.py $(BUILD)/gallery docs/pictures web/playground/examples
