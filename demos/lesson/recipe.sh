#!/bin/sh
# The lesson: The maths behind the cube, one idea and one slider at a time.
litcube lesson -o index.html
