#!/bin/sh
# A photo cube: Six photos from a folder, on a light page.
litcube box "$DEMO/faces" --background '#f4f1ea' --alt 'A cube of six photos' \
    --credit 'Stefan van der Walt, Rachel Michetti, NASA, SpaceX, linolafett' -o index.html
