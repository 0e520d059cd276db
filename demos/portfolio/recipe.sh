#!/bin/sh
# A portfolio cube: Six pieces of HTML. The text is real, and the scroll steps from face to face.
litcube cube "$DEMO/cards" --fill '#15204a' --background '#f4f1ea' \
    --title 'Your Name' --alt 'A portfolio, on a cube' -o index.html
