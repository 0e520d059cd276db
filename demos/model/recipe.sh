#!/bin/sh
# Lighthouse: an OBJ model in studio light, with one element for each face. Drag to turn it.
set -eu
"${PYTHON:-/usr/bin/python3}" "$DEMO/lighthouse.py"
litcube model lighthouse.obj --crease 16 --exposure 0.8 --background '#dcecf7' \
    --title Lighthouse --alt 'A striped lighthouse on a small island, with a sailing boat' \
    -o index.html
