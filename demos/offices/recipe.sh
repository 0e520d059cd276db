#!/bin/sh
# Dots and arcs: The globe of a product page, from two lists of cities.
set -e
cp "$DEMO/offices.csv" "$DEMO/flights.csv" .
litcube globe --style dots --pins offices.csv --route flights.csv --route-style arc \
    --alt 'Our offices, and the flights between them' -o index.html
rm offices.csv flights.csv
