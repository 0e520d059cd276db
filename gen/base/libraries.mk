PACKAGES += nettle
DEBIAN_PACKAGES += nettle-dev
