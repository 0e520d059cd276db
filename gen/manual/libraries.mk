PACKAGES += jansson
DEBIAN_PACKAGES += libjansson-dev
