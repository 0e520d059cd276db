PACKAGES += jansson
HEADERS += csv.h
PLAIN_LIBS += -lcsv
DEBIAN_PACKAGES += libjansson-dev libcsv-dev
