VERSION := 2.0.0
BUILD ?= build

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
# Each folder of gen/ names its libraries: PACKAGES for pkg-config, and for those that it may not
# know, one of their HEADERS and their PLAIN_LIBS. `make demo` installs its DEBIAN_PACKAGES.
include $(wildcard gen/*/libraries.mk)

# POSIX alone, so that nothing of glibc's creeps in. macOS would hide its count of cores under that.
POSIX_FLAGS := -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE

# The libraries' headers count as system headers, so that our warnings are about our code.
PROJECT_FLAGS := -std=c11 -Wall -Wextra -Wconversion -Wno-missing-field-initializers \
	-ffp-contract=off -fno-math-errno -pthread $(POSIX_FLAGS) -DLITCUBE_VERSION='"$(VERSION)"' -Igen \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) 2>/dev/null))
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES) 2>/dev/null) $(PLAIN_LIBS) -lm -pthread
ifdef WERROR
PROJECT_FLAGS += -Werror
endif
ifdef SANITIZE
PROJECT_FLAGS += -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
LIBS += -fsanitize=$(SANITIZE)
endif

CORES = $(shell getconf _NPROCESSORS_ONLN)
SOURCES := $(sort $(wildcard gen/*/*.c))
RESOURCES := $(sort $(wildcard styles/*/*.css gen/*/*.dtd gen/*/*/*.webp gen/*/*/*.gz gen/*/*.txt))
LIBRARY_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out gen/cli/main.c gen/manual/%,$(SOURCES))) \
	$(BUILD)/resources.o $(addprefix $(BUILD)/,$(OTHER_OBJECTS))

MISSING = $(shell for tool in $(firstword $(CC)) $(PKG_CONFIG); do \
		command -v $$tool >/dev/null || { echo $$tool; exit; }; done; \
	for name in $(PACKAGES); do $(PKG_CONFIG) --exists $$name || echo $$name; done; \
	for name in $(HEADERS); do \
		$(CC) $(CPPFLAGS) -E -include $$name -x c /dev/null >/dev/null 2>&1 || echo $$name; done)
STOP_IF_MISSING = $(if $(1),$(error Cannot find $(1). `make demo` installs what the build needs))

.PHONY: all clean libraries
.DELETE_ON_ERROR:

all: $(BUILD)/litcube

$(BUILD)/litcube: $(BUILD)/gen/cli/main.o $(BUILD)/liblitcube.a
	$(CC) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/liblitcube.a: $(LIBRARY_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

# In a recipe, so that targets which compile nothing still start.
libraries:
	$(call STOP_IF_MISSING,$(MISSING))

$(BUILD)/%.o: %.c | libraries
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/gen/cli/main.o: Makefile

$(BUILD)/resources.c: gen/embed.sh $(RESOURCES) | libraries
	@mkdir -p $(@D)
	sh gen/embed.sh $(RESOURCES) > $@

$(BUILD)/resources.o: $(BUILD)/resources.c
	$(CC) $(PROJECT_FLAGS) -c -o $@ $<

clean:
	rm -rf $(BUILD) litcube-$(VERSION).tar.gz litcube_$(VERSION)_*.deb

-include $(SOURCES:%.c=$(BUILD)/%.d)
include $(wildcard */rules.mk gen/*/rules.mk tests/*/rules.mk)
