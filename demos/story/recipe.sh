#!/bin/sh
# A travel story: As the post scrolls, the globe flies to each paragraph's place.
set -e
litcube globe --embed fragment --stage 640x640 --sky plain --light 48,14 --motion story \
    --stop 38.7,-9.1 --stop -33.9,18.4 --stop 11.3,75.8,1.7 --route stops \
    --pin 38.7,-9.1,Lisbon --pin '-33.9,18.4,Cape Town' --pin 11.3,75.8,Kozhikode -o globe.html
sed '/<!-- the globe -->/r globe.html' "$DEMO/post.html" > index.html
rm globe.html
