# The manual, the completions, installing and packaging. docs/install.md describes the targets.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
BASHDIR ?= $(PREFIX)/share/bash-completion/completions
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions
MAINTAINER ?= The litcube authors <nobody@litcube.invalid>

MANUAL_TOOL := $(BUILD)/manual/write-tables
MANUAL_FILES := $(addprefix $(BUILD)/manual/,litcube.1 litcube.bash litcube.zsh)
DIST_FILES := $(wildcard Makefile README.md LICENSE gen styles tests demos docs web \
	.ci .clang-format .clang-tidy .flake8 .gitignore)

.PHONY: options install uninstall dist deb

# Part of `all`, so that `sudo make install` has nothing left to build.
all: $(MANUAL_FILES)

$(MANUAL_TOOL): $(patsubst %.c,$(BUILD)/%.o,$(wildcard gen/manual/*.c)) $(BUILD)/liblitcube.a
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) -o $@ $^ $(LIBS)

$(MANUAL_FILES) $(BUILD)/manual/options.md: $(BUILD)/manual/%: gen/manual/%.in $(MANUAL_TOOL) Makefile
	$(MANUAL_TOOL) $(suffix $@) > $@.tables
	sed -e 's/@VERSION@/$(VERSION)/' -e '/^@TABLES@$$/{r $@.tables' -e 'd;}' $< > $@

options: $(BUILD)/manual/options.md
	cp $< docs/options.md

install: all
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1" "$(DESTDIR)$(BASHDIR)" \
		"$(DESTDIR)$(ZSHDIR)"
	install -m 755 $(BUILD)/litcube "$(DESTDIR)$(BINDIR)/litcube"
	install -m 644 $(BUILD)/manual/litcube.1 "$(DESTDIR)$(MANDIR)/man1/litcube.1"
	install -m 644 $(BUILD)/manual/litcube.bash "$(DESTDIR)$(BASHDIR)/litcube"
	install -m 644 $(BUILD)/manual/litcube.zsh "$(DESTDIR)$(ZSHDIR)/_litcube"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/litcube" "$(DESTDIR)$(MANDIR)/man1/litcube.1" \
		"$(DESTDIR)$(BASHDIR)/litcube" "$(DESTDIR)$(ZSHDIR)/_litcube"

# It asks nothing of git, so that an unpacked tarball can make the next.
dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/litcube-$(VERSION)
	tar -cf - --exclude=node_modules --exclude=__pycache__ --exclude=.mypy_cache --exclude='*~' \
		$(DIST_FILES) | tar -xf - -C $(BUILD)/dist/litcube-$(VERSION)
	tar -czf litcube-$(VERSION).tar.gz --owner=0 --group=0 --numeric-owner -C $(BUILD)/dist \
		litcube-$(VERSION)

deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb/debian/litcube PREFIX=/usr \
		ZSHDIR=/usr/share/zsh/vendor-completions
	sh gen/deb.sh $(BUILD)/deb $(VERSION) "$(MAINTAINER)"
