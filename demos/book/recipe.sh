#!/bin/sh
# Book: A cover, a spine and a back make a hardback. The cover alone would do.
set -eu
"${PYTHON:-/usr/bin/python3}" "$DEMO/jacket.py"
litcube box jacket --preset book --background '#f4f1ea' --quality 90 \
    --alt 'The book Light and Shade' -o index.html
rm -r jacket
