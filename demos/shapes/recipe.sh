#!/bin/sh
# Shapes of your own: GeoJSON and a table that names its shapes. The globe zooms to fit them.
set -e
"${PYTHON:-/usr/bin/python3}" "$DEMO/hexagons.py" /usr/share/libtimezonemap/ui/cities15000.txt
litcube globe --shapes cells.geojson --regions cells.csv --color-by 'people in towns' \
    --alt 'Where the townspeople of India live' --credit 'Data: GeoNames, CC BY 4.0' -o index.html
rm cells.geojson cells.csv
