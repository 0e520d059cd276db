#!/bin/sh
# The globe: A round earth with city lights, a glint on the sea and an atmosphere. Drag it.
litcube globe -o index.html
