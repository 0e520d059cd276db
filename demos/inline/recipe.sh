#!/bin/sh
# An inline post: Style attributes alone, spun by an animation that the host already has.
set -e
litcube cube --preset planet --sky plain --embed inline --host-keyframes spin \
    --light 0,30 --ambient 0.7 --diffuse 0.4 --specular 0 --max-bytes 60k -o cube.html
sed '/<!-- the post -->/r cube.html' "$DEMO/host.html" > index.html
rm cube.html
