#!/bin/sh
# deb.sh FOLDER VERSION MAINTAINER: packs what is installed in FOLDER/debian/litcube.
set -eu
umask 022
work=$1 version=$2 maintainer=$3
root=$work/debian/litcube

strip "$root/usr/bin/litcube"
gzip -9n "$root/usr/share/man/man1/litcube.1"
install -D -m 644 LICENSE "$root/usr/share/doc/litcube/copyright"
install -m 644 docs/*.md "$root/usr/share/doc/litcube/"
size=$(du -sk "$root" | cut -f1)
install -d "$root/DEBIAN"

# dpkg-shlibdeps runs only beside a debian/control.
printf 'Source: litcube\n\nPackage: litcube\nArchitecture: any\n' > "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O debian/litcube/usr/bin/litcube)

cat > "$root/DEBIAN/control" <<END
Package: litcube
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $size
Depends: ${depends#shlibs:Depends=}
Section: web
Priority: optional
Description: lit, scroll-controlled 3D in HTML and CSS
 litcube turns images and models into cubes, planets, panoramas and lessons
 that turn, and are lit, in a browser with no JavaScript.
END
dpkg-deb --root-owner-group --build "$root" .
