# For one optional hint that POSIX lacks: see ask_for_huge_pages.
$(BUILD)/gen/image/image.o: PROJECT_FLAGS += -D_DEFAULT_SOURCE
