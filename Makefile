VERSION := 1.0.0
BUILD ?= build

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PACKAGES := libxml-2.0 libpng libjpeg libwebp libwebpdemux lcms2 libexif nettle

COMMANDS := $(sort $(patsubst gen/cli/command_%.c,%,$(wildcard gen/cli/command_*.c)))
# The libraries' headers count as system headers, so that our warnings are about our code.
PROJECT_FLAGS := -std=c11 -Wall -Wextra -Wconversion -Wno-missing-field-initializers \
	-ffp-contract=off -pthread -D_GNU_SOURCE -DLITCUBE_VERSION='"$(VERSION)"' -Igen \
	-DCOMMAND_LIST='$(foreach name,$(COMMANDS),COMMAND($(name)))' \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lassimp -lmeshoptimizer -lm -pthread
ifdef WERROR
PROJECT_FLAGS += -Werror
endif
ifdef SANITIZE
PROJECT_FLAGS += -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
LIBS += -fsanitize=$(SANITIZE)
endif

SOURCES := $(sort $(wildcard gen/*/*.c))
RESOURCES := $(sort $(wildcard styles/*.css gen/*/*.dtd gen/subject/*/*.webp gen/subject/*/*.txt))
LIBRARY_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out gen/cli/main.c,$(SOURCES))) \
	$(BUILD)/resources.o

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(BUILD)/litcube

$(BUILD)/litcube: $(BUILD)/gen/cli/main.o $(BUILD)/liblitcube.a
	$(CC) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/liblitcube.a: $(LIBRARY_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/gen/cli/command.o: $(wildcard gen/cli/command_*.c)

$(BUILD)/resources.c: gen/embed.sh $(RESOURCES)
	@mkdir -p $(@D)
	sh gen/embed.sh $(RESOURCES) > $@

$(BUILD)/resources.o: $(BUILD)/resources.c
	$(CC) $(PROJECT_FLAGS) -c -o $@ $<

clean:
	rm -rf $(BUILD)

-include $(SOURCES:%.c=$(BUILD)/%.d)
include $(wildcard */rules.mk tests/*/rules.mk)
