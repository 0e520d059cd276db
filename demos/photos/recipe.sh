#!/bin/sh
# A photo cube: Six photos from a folder, tumbling on a light page.
litcube cube "$DEMO/faces" --order yxz --spin 2turn,1turn --duration 40s \
    --ambient 0.6 --specular 0.4 --background '#f4f1ea' --alt 'A cube of six photos' \
    --credit 'Stefan van der Walt, Rachel Michetti, NASA, SpaceX, linolafett' -o index.html
