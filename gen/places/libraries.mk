PACKAGES += jansson libxml-2.0 zlib
HEADERS += csv.h
PLAIN_LIBS += -lcsv
DEBIAN_PACKAGES += libjansson-dev libxml2-dev zlib1g-dev libcsv-dev
