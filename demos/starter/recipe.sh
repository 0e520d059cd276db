#!/bin/sh
# A starter: The whole of a lit cube in a hundred lines, beside its source.
set -e
litcube cube --fill coral --embed starter -o cube.html
{
    cat "$DEMO/beside.html"
    sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g' cube.html
    echo '</pre></section>'
} > source.html
sed '/<main class="litcube">/r source.html' cube.html |
    sed "/<title>/r $DEMO/layout.html" > index.html
rm source.html
