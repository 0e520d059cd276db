#!/bin/sh
# A Hugo post: Two fragments in one Markdown post, built with --minify.
set -e
cp -R "$DEMO/site" site
litcube cube --lighting baked --embed fragment --max-bytes 60k \
    --caption 'Baked light, in under 60 kB' -o site/cubes/baked.html
litcube cube --preset planet --embed fragment \
    --caption 'Live light, pixel by pixel' -o site/cubes/planet.html
hugo --quiet --minify --source site --destination "$PWD"
rm -r site
