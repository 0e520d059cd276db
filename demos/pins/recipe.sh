#!/bin/sh
# A map with pins: Places and links from a spreadsheet. Tab turns each into view.
set -e
cp "$DEMO/waterfalls.csv" .
litcube globe --pins waterfalls.csv --look-at 14,-42 --light 42,14 \
    --alt 'Great waterfalls of the world' -o index.html
rm waterfalls.csv
