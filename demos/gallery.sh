#!/bin/sh
# gallery.sh PROGRAM FOLDER: builds every recipe into one static site.
set -eu
demos=$(cd "$(dirname "$0")" && pwd)
PROGRAM=$(realpath "$1")
mkdir -p "$2"
site=$(realpath "$2")
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT

# Recipes find this as `litcube`. Each scene also writes its poster, and the last one is the card's.
cat > "$tools/litcube" <<'SHIM'
#!/bin/sh
case $1 in
cube | mesh | pano) exec "$PROGRAM" "$@" --poster "$POSTER" ;;
lesson) "$PROGRAM" cube --debug --quiet --background '#f4f1ea' --poster "$POSTER" > /dev/null ;;
esac
exec "$PROGRAM" "$@"
SHIM
chmod +x "$tools/litcube"

escape() {
    sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g'
}

# A recipe's litcube commands, each on one line.
commands() {
    sed -n ':join; /\\$/ { N; s/\\\n *//; b join; }; /^litcube /p' "$1"
}

# Browsers break a line after any hyphen, which would split an option's name.
keep_options_whole() {
    sed -E 's, (-[-a-z]+), <span>\1</span>,g'
}

card() {
    recipe=$demos/$1/recipe.sh
    rm -rf "${site:?}/$1"
    mkdir "$site/$1"
    (cd "$site/$1" && PATH=$tools:$PATH PROGRAM=$PROGRAM POSTER=$site/$1.webp DEMO=$demos/$1 \
        sh "$recipe" >&2)
    heading=$(sed -n '2s/^# //p' "$recipe" | escape)
    bytes=$(find "$site/$1" -type f ! -name '.*' -exec cat {} + | wc -c)
    cat <<CARD
<article>
<a href="$1/index.html"><img src="$1.webp" alt="" width="600" height="400" loading="lazy"/>
<h2>${heading%%: *} <small>$(((bytes + 500) / 1000)) kB</small></h2></a>
<p>${heading#*: }</p>
<pre>$(commands "$recipe" | escape | keep_options_whole)</pre>
</article>
CARD
}

first="planet earth die photos model panorama lesson"
rest=$(for recipe in "$demos"/*/recipe.sh; do
    name=$(basename "$(dirname "$recipe")")
    case " $first " in *" $name "*) ;; *) echo "$name" ;; esac
done)
for name in $first $rest; do
    card "$name"
done > "$tools/cards"
sed "/<!-- cards -->/r $tools/cards" "$demos/gallery.html" > "$site/index.html"
"$PROGRAM" check "$site/index.html"
