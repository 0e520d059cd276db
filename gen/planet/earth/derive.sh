#!/bin/sh
# Remakes the built-in maps from NASA's, in Debian's marble-qt-data and xplanet-images.
# Needs ImageMagick. See demos/CREDITS.md.
set -eu
cd "$(dirname "$0")"

# The Blue Marble's deep sea is almost black, and would vanish against the default background.
convert /usr/share/marble/data/maps/earth/bluemarble/bluemarble.jpg -gamma 1.22 \
    \( +clone -fx 'min(1, max(0, ((b - max(r, 0.85 * g)) / (b + 0.03) - 0.1) * 5))' \) \
    \( -clone 0 -blur 0x1.2 -fill '#1559ad' -colorize 58% \) +swap -composite \
    -strip -quality 86 day.webp

# A little bloom keeps small towns alive on a small cube.
convert /usr/share/xplanet/images/night.jpg -level 4%,62% \
    \( +clone -blur 0x2.5 -evaluate multiply 1.7 \) -compose screen -composite \
    \( +clone -fill '#ffd9a8' -colorize 100% \) -compose multiply -composite \
    -strip -quality 86 night.webp
