HEADERS += meshoptimizer.h
PLAIN_LIBS += -lmeshoptimizer
DEBIAN_PACKAGES += libmeshoptimizer-dev
