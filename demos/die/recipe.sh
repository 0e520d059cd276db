#!/bin/sh
# Die: six pictures and six height maps make a die whose hollow pips catch the light.
set -eu
"${PYTHON:-/usr/bin/python3}" "$DEMO/faces.py"
litcube cube colour --height-map height --stage 720x540 --size 250 --background '#0b3d2e' \
    --pitch -25 --spin 2turn,1turn --duration 24s \
    --light 0,35 --ambient 0.55 --diffuse 0.55 --specular 0.4 --shininess 20 \
    --title Die --alt 'A red die with white pips' -o index.html
rm -r colour height
