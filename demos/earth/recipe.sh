#!/bin/sh
# The classic cube: The earth under Phong's light, spinning and turned by scrolling.
litcube cube -o index.html
