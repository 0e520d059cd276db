PACKAGES += jansson draco
PLAIN_LIBS += -lstdc++
OTHER_OBJECTS += gen/readers/draco.o
DEBIAN_PACKAGES += libjansson-dev libdraco-dev g++
