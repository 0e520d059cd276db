#!/bin/sh
# Wind-up robot: a glTF model that plays its own animation while you turn it, with no script.
set -eu
"${PYTHON:-/usr/bin/python3}" "$DEMO/robot.py"
litcube model robot.gltf --animate March --crease 50 --background '#f6ead8' \
    --title 'Wind-up robot' --alt 'A tin robot that marches as the key in its back turns' \
    -o index.html
