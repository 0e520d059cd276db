#!/bin/sh
# Panorama: a tour of two tiled 360° views, which load only what you look at.
set -eu
"${PYTHON:-/usr/bin/python3}" "$DEMO/lake.py" dusk.jpg night.jpg
litcube pano night.jpg --stage full --duration 150s --yaw 100 --pitch 12 \
  --alt "A mountain lake under stars and an aurora" \
  --hotspot "125,24,The aurora" --hotspot "80,-6,Back to dusk,../index.html" -o night/
litcube pano dusk.jpg --stage full --duration 150s --yaw -12 --pitch 4 \
  --alt "A mountain lake at dusk" \
  --hotspot "0,11,The setting sun" --hotspot "20,-6,Stay until night,night/index.html" -o ./
rm dusk.jpg night.jpg
