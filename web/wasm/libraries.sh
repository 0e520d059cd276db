#!/bin/bash
# libraries.sh PREFIX: builds the libraries for WebAssembly from this system's source packages,
# with $WASM_FLAGS. One is built again when its recipe here changes, or apt knows of a patch.
# shellcheck disable=SC2317 # the recipes are called by name
set -euo pipefail
prefix=$1
read -ra flags <<< "$WASM_FLAGS"
flags+=(-DNDEBUG -w -I"$prefix/include")
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# apt, with a private list of sources: the system's own suites of Debian or Ubuntu, as deb-src.
private_apt() {
    "$1" -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/nonexistent \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User=root "${@:2}"
}

list_sources() {
    mkdir -p "$work/lists/partial"
    # Which suites are the distribution's own is known only from fetched lists, and a container has none.
    lists=(-o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User=root)
    apt-get "${lists[@]}" update -qq || true
    # shellcheck disable=SC2016 # apt fills these in
    apt-get "${lists[@]}" indextargets --format '$(ORIGIN) $(REPO_URI) $(RELEASE) $(COMPONENT)' |
        sed -En 's/^(Debian|Ubuntu) /deb-src /p' | sort -u > "$work/sources.list"
    [ -s "$work/sources.list" ] || { echo "apt reaches no mirror of Debian or Ubuntu." >&2; exit 1; }
    private_apt apt-get update -qq
}

# Unpacks the newest version that the mirror has, with the distribution's patches, and prints it.
fetch() {
    for version in $(private_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -ruV); do
        # apt asks only one of the suites that list a version, so it is shown one at a time.
        while read -r suite; do
            echo "$suite" > "$work/suite.list"
            private_apt apt-get -o Dir::Etc::SourceList="$work/suite.list" \
                source -qq --only-source "$1=$version" >&2 && echo "$version" && return
        done < "$work/sources.list"
    done
    return 1
}

# The version that a library in PREFIX was built from.
built_version() {
    sed -n '1s/.* //p' "$prefix/licences/$1.txt" 2>/dev/null || true
}

# Whether the system would install a later one. A binary package may differ from its source in both
# name and version.
lacks_patches() {
    [ -e "$work/known" ] || apt-cache dumpavail | awk '
        /^Package: / { name = $2; version = "" }
        /^Source: / { name = $2; if (NF > 2) version = substr($3, 2, length($3) - 2) }
        /^Version: / && !version { version = $2 }
        /^$/ { print name, version }' > "$work/known"
    known=$(awk -v name="$1" '$1 == name { print $2 }' "$work/known" | sort -V | tail -1)
    dpkg --compare-versions "$(built_version "$1")" lt "$known"
}

headers() {
    mkdir -p "$prefix/include/$1"
    cp "${@:2}" "$prefix/include/$1"
}

# archive NAME 'FLAGS' FILE...
archive() {
    read -ra own <<< "$2"
    mkdir objects
    realpath "${@:3}" | (cd objects && xargs -P "$jobs" -n 8 emcc "${flags[@]}" "${own[@]}" -c)
    rm -f "$prefix/lib/lib$1.a"
    emar rcs "$prefix/lib/lib$1.a" objects/*.o
}

# with_cmake TARGET OPTION...: its probes only compile, since linking each would take minutes.
with_cmake() {
    emcmake cmake -B out -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_C_FLAGS="${flags[*]}" -DCMAKE_CXX_FLAGS="${flags[*]}" "${@:2}"
    cmake --build out --parallel "$jobs" --target "$1"
    find out -name 'lib*.a' -exec cp {} "$prefix/lib" \;
}

# Each recipe is named for its source package, and starts in its folder.

build_zlib() {
    headers . zlib.h zconf.h
    archive z '' adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
}

build_libpng1.6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    headers . png.h pngconf.h pnglibconf.h
    rm pngtest.c
    archive png '' png*.c
}

# Its NEON code compiles too, but runs slower than the plain C and gives other bytes. The macro
# WITH_SIMD makes its tables 16 bits wide, for jpeg_blocks.c.
build_libjpeg-turbo() {
    flags+=(-DWITH_SIMD -DUSE_CLZ_INTRINSIC)
    with_cmake jpeg-static -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
    headers . jpeglib.h jerror.h jmorecfg.h out/jconfig.h
}

# Emscripten turns its SSE code into WebAssembly's own vector instructions.
build_libwebp() {
    headers webp src/webp/*.h
    archive webp "-I$PWD -DEMSCRIPTEN -DWEBP_USE_THREAD -msse4.1" sharpyuv/*.c src/{dec,demux,dsp,enc,utils}/*.c
}

build_tiff() {
    with_cmake tiff -Dtiff-{tools,tests,contrib,docs}=OFF -Dcxx=OFF -Djpeg12=OFF -DHAVE_SETMODE=0 \
        -D{jbig,lerc,libdeflate,lzma,zstd}=OFF -DWebP_LIBRARY="$prefix/lib/libwebp.a"
    headers . libtiff/tiff{,io}.h out/libtiff/tiffconf.h "$(find . -name tiffvers.h | head -1)"
}

build_lcms2() {
    headers . include/lcms2.h
    archive lcms2 "-I$PWD/include" src/*.c
}

build_libexif() {
    echo '#define GETTEXT_PACKAGE "libexif"' > config.h
    echo '#include <stdint.h>' > libexif/_stdint.h
    headers libexif libexif/*.h
    archive exif "-I$PWD" libexif/*.c libexif/*/*.c
}

build_libstb() {
    headers stb stb_image*.h
}

build_nettle() {
    IFS=. read -r major minor _ <<< "$version"
    printf '#define NETTLE_VERSION_%s %d\n' MAJOR "$major" MINOR "${minor%%-*}" > version.h
    headers nettle base16.h base64.h sha2.h nettle-types.h version.h
    archive nettle '' base{16,64}-{en,de}code.c sha256.c sha256-compress*.c write-be32.c
}

# The next two ask nothing about sizes, so the system's far quicker compiler can answer the probes.
build_libxml2() {
    cmake -B out -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,DOCB,FTP,HTTP,ICONV,LEGACY,LZMA,MODULES}=OFF \
        -DLIBXML2_WITH_{PYTHON,SCHEMAS,SCHEMATRON,WRITER,XINCLUDE,XPTR,ZLIB}=OFF
    headers libxml include/libxml/*.h
    headers libxml out/libxml/xmlversion.h
    rm -f run*.c test*.c trio*.c xmlcatalog.c xmllint.c
    archive xml2 "-I$PWD/out" ./*.c
}

build_jansson() {
    cmake -B out -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON -DUSE_URANDOM=OFF
    headers . out/include/*.h
    archive jansson "-DHAVE_CONFIG_H -I$PWD/out/private_include" src/*.c
}

build_libcsv() {
    headers . csv.h
    archive csv '' libcsv.c
}

build_gumbo-parser() {
    headers . src/gumbo.h src/tag_enum.h
    archive gumbo '' src/*.c
}

build_meshoptimizer() {
    headers . src/meshoptimizer.h
    archive meshoptimizer -fno-exceptions src/*.cpp
}

# The decoder alone, as one file, so that its heavy headers are read once.
build_draco() {
    cmake -B out
    cp out/draco/draco_features.h src/draco
    (cd src && find draco -name '*.h' -exec cp --parents {} "$prefix/include" \;)
    find src/draco/{attributes,compression,core,mesh,metadata,point_cloud} -name '*.cc' |
        grep -vE 'test|encod|cleanup|stripifier|equivalent|builder|splitter|mesh_utils|timer' |
        sort | sed 's,^src/\(.*\),#include "\1",' > src/decoder.cpp
    archive draco '-fwasm-exceptions -Os' src/decoder.cpp
}

mkdir -p "$prefix"/{lib,licences,recipes}
# The toolchain's own libraries are linked in too, and Debian's notices refer to the common texts.
(cd "$(dirname "$(command -v emcc)")" && echo "emscripten $(cat emscripten-version.txt)" &&
    cat LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT) > "$prefix/licences/emscripten.txt"
cp /usr/share/common-licenses/{Apache-2.0,GPL-3,LGPL-2.1,LGPL-3} "$prefix/licences"

# fast_float is all headers, so the system's own copy serves.
headers fast_float /usr/include/fast_float/*.h
{ dpkg-query -Wf 'fast-float ${Version}\n\n' libfast-float-dev; cat /usr/share/doc/libfast-float-dev/copyright; } \
    > "$prefix/licences/fast-float.txt"

for package in zlib libpng1.6 libjpeg-turbo libwebp tiff lcms2 libexif libstb nettle libxml2 \
    jansson libcsv gumbo-parser meshoptimizer draco; do
    recipe=$WASM_FLAGS$(declare -f "build_$package")
    [ "$recipe" != "$(cat "$prefix/recipes/$package" 2>/dev/null)" ] ||
        lacks_patches "$package" || continue
    echo "Building for WebAssembly, into $prefix: $package" >&2
    [ -e "$work/sources.list" ] || list_sources
    mkdir "$work/$package"
    set +e
    (
        set -e
        cd "$work/$package"
        version=$(fetch "$package")
        cd ./*/
        flags+=("-ffile-prefix-map=$PWD=$package")
        "build_$package"
        { echo "$package $version"; echo; cat debian/copyright; } > "$prefix/licences/$package.txt"
    ) > "$work/log" 2>&1
    status=$?
    set -e
    [ $status -eq 0 ] || { tail -40 "$work/log" >&2; exit $status; }
    echo "$recipe" > "$prefix/recipes/$package"
    ! lacks_patches "$package" || echo "Warning: the mirror has no source of $package $known, so the" \
        "package has $(built_version "$package"), without its later patches." >&2
done
