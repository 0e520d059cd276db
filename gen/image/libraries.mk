PACKAGES += libpng libjpeg libwebp libwebpdemux lcms2 libexif libtiff-4
HEADERS += stb/stb_image.h
DEBIAN_PACKAGES += libstb-dev libpng-dev libjpeg-dev libwebp-dev liblcms2-dev libexif-dev libtiff-dev
