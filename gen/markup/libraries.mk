PACKAGES += gumbo
DEBIAN_PACKAGES += libgumbo-dev
