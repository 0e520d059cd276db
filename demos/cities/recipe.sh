#!/bin/sh
# A crowd of places: Every city of over 200,000 people, sized and coloured by a column.
set -e
awk -F '\t' 'BEGIN { print "name\tlatitude\tlongitude\tpeople" }
    $15 > 200000 { print $2 "\t" $5 "\t" $6 "\t" $15 }' \
    /usr/share/libtimezonemap/ui/cities15000.txt > cities.tsv
litcube globe --style map --pins cities.tsv --size-by people --color-by people \
    --alt 'The large cities of the world' --credit 'Data: GeoNames, CC BY 4.0' -o index.html
rm cities.tsv
