#!/bin/sh
# A value for each country: Population density, with a legend and a table for screen readers.
set -e
awk -F '\t' 'BEGIN { print "country,people per km²" }
    !/^#/ && $1 !~ /CS|AN|TK/ && $7 > 0 && $8 > 0 { printf "%s,%.1f\n", $1, $8 / $7 }' \
    /usr/share/libtimezonemap/ui/countryInfo.txt > density.csv
litcube globe --regions density.csv --color-by 'people per km²' --alt 'Population density' \
    --credit 'Data: GeoNames, CC BY 4.0' -o index.html
rm density.csv
