#!/bin/sh
# Countries visited: A list of names, one a line. Point at a country to read its name.
set -e
cp "$DEMO/visited.txt" .
litcube globe --regions visited.txt --background white --alt 'The countries I have visited' \
    -o index.html
rm visited.txt
