#!/bin/sh
# gallery.sh PROGRAM FOLDER [PLAYGROUND]: builds every recipe into one static site.
set -eu
demos=$(cd "$(dirname "$0")" && pwd)
PROGRAM=$(realpath "$1")
mkdir -p "$2"
site=$(realpath "$2")
notes=$(mktemp -d)
trap 'rm -rf "$notes"' EXIT

# Recipes find this as `litcube`. It notes each command for the card, which shows the last poster.
mkdir "$notes/bin"
cat > "$notes/bin/litcube" <<'SHIM'
#!/bin/sh
printf '%s\0' litcube "$@" >> "$NOTE.commands"
printf '\n\0' >> "$NOTE.commands"
if [ "$1" = lesson ]; then
    "$PROGRAM" lesson --step highlight --quiet --poster "$NOTE.jpg" -o "$NOTE.html"
elif "$PROGRAM" "$1" --help | grep -q '^  --poster '; then
    exec "$PROGRAM" "$@" --poster "$NOTE.jpg"
fi
exec "$PROGRAM" "$@"
SHIM
chmod +x "$notes/bin/litcube"

for recipe in "$demos"/*/recipe.sh; do
    name=$(basename "$(dirname "$recipe")")
    rm -rf "${site:?}/$name"
    mkdir "$site/$name"
    (cd "$site/$name" && PATH=$notes/bin:$PATH PROGRAM=$PROGRAM NOTE=$notes/$name DEMO=$demos/$name \
        sh "$recipe")
done

rm -rf "$site/playground"
[ -z "${3:-}" ] || cp -R "$3" "$site/playground"
"$PROGRAM" globe --embed fragment --stage 520x520 --background transparent --sky plain --minify \
    --quiet -o "$notes/opening.html"
"${PYTHON:-/usr/bin/python3}" "$demos/gallery.py" "$notes" "$site"
"$PROGRAM" check "$site/index.html"
