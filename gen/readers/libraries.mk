HEADERS += assimp/cimport.h
PLAIN_LIBS += -lassimp
DEBIAN_PACKAGES += libassimp-dev
