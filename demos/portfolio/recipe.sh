#!/bin/sh
# A portfolio cube: Six pieces of HTML. The text is real, and the scroll steps from face to face.
litcube cube "$DEMO/cards" --fill '#15204a' --background '#f4f1ea' \
    --title 'Ada Quill' --alt 'The portfolio of Ada Quill, on a cube' -o index.html
