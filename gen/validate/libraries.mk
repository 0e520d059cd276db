PACKAGES += libxml-2.0
DEBIAN_PACKAGES += libxml2-dev
