#!/bin/sh
# Prints the C table that base/resource.h declares, holding the files named as arguments.
set -eu
echo '#include "base/resource.h"'
index=0
for file; do
    echo "static const unsigned char data_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done
echo 'const Resource RESOURCES[] = {'
index=0
for file; do
    echo "{\"$file\", data_$index, sizeof data_$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
