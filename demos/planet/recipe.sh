#!/bin/sh
# The planet cube: Light per pixel, a glint on the sea, city lights and an atmosphere.
litcube cube --preset planet -o index.html
