#!/bin/sh
# The Moon: Any equirectangular map, here with the six Apollo landing sites.
set -e
cp /usr/share/marble/data/maps/moon/clementine/clementine.jpg moon.jpg
cp "$DEMO/apollo.csv" .
litcube globe moon.jpg --atmosphere none --look-at 8,5 --light 52,12 --pins apollo.csv \
    --quality 55 --alt 'The Moon' --credit 'Imagery: NASA/SDIO and USGS' -o index.html
rm moon.jpg apollo.csv
