#!/bin/sh
# A trip from names: Eight cities by rail, with no coordinates typed. The globe opens on them.
litcube globe --style map --pin London --pin Paris --pin Zurich --pin 'Venice, Italy' --pin Vienna \
    --pin Prague --pin Berlin --pin Amsterdam --route pins \
    --alt 'A rail trip through eight European cities' -o index.html
