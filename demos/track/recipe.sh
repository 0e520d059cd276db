#!/bin/sh
# A GPX track: A yacht's made-up log of an Atlantic circuit, with its waypoints as pins.
set -eu
"${PYTHON:-/usr/bin/python3}" "$DEMO/voyage.py" > voyage.gpx
litcube globe --route voyage.gpx --pins voyage.gpx --alt 'A voyage round the North Atlantic' \
    -o index.html
rm voyage.gpx
