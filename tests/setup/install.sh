#!/bin/sh
# Installs the Debian packages of the given lists that are missing, and says which. - is standard input.
# A line of a list is a package, then maybe a command that makes it unnecessary.
set -eu

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. Install your system's equivalents of the packages in docs/install.md," >&2
    echo "then run make." >&2
    exit 1
fi

missing=$(sed 's/#.*//' "$@" | while read -r package command; do
    [ -z "$package" ] || { [ -n "$command" ] && command -v "$command" >/dev/null; } ||
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        printf ' %s' "$package"
done)
[ -n "$missing" ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing with apt:$missing"
as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
