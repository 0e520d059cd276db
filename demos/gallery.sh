#!/bin/sh
# gallery.sh PROGRAM FOLDER [PLAYGROUND]: builds every recipe into one static site.
set -eu
demos=$(cd "$(dirname "$0")" && pwd)
PROGRAM=$(realpath "$1")
mkdir -p "$2"
site=$(realpath "$2")
notes=$(mktemp -d)
trap 'rm -rf "$notes"' EXIT

# Recipes find this as `litcube`. It notes each command, and keeps its inputs from the recipe's
# clearing up, with any file of the same stem, such as a model's materials.
mkdir "$notes/bin"
cat > "$notes/bin/litcube" <<'SHIM'
#!/bin/sh
set -eu
mkdir -p "$NOTE.inputs"
before=
for word in litcube "$@"; do
    if [ "$before" != -o ] && [ "$before" != --poster ] && [ -n "$before" ] && [ "$word" != "$1" ] &&
        [ -e "$word" ]; then
        cp -RL "$word" "$NOTE.inputs"
        [ -d "$word" ] || cp -L "${word%.*}".* "$NOTE.inputs"
        word=$(basename "$word")
    fi
    printf '%s\0' "$word"
    before=$word
done >> "$NOTE.commands"
printf '\n\0' >> "$NOTE.commands"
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
PYTHONPATH=$demos/../tests "${PYTHON:-/usr/bin/python3}" "$demos/gallery.py" "$notes" "$site"
"$PROGRAM" check "$site/index.html"
