#!/bin/sh
# Lighthouse: a low-poly OBJ model that turns, with one element for each face.
set -eu
"${PYTHON:-/usr/bin/python3}" "$DEMO/lighthouse.py"
litcube mesh lighthouse.obj --stage 720x540 --size 450 --pitch -16 --background '#14264d' \
    --light 30,35 --ambient 0.55 --diffuse 0.55 --specular 0.12 --faces atlas \
    --title Lighthouse --alt 'A striped lighthouse on a small island, with a sailing boat' \
    -o index.html
