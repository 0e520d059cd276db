# The gallery, and the README's pictures.

.PHONY: gallery pictures

gallery: $(BUILD)/litcube
	sh demos/gallery.sh $< $(BUILD)/gallery

pictures: gallery
	mkdir -p docs/pictures
	for name in planet model panorama; do \
		cp $(BUILD)/gallery/$$name.webp docs/pictures/$$name.webp || exit 1; \
	done
