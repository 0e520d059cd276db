#!/bin/sh
# conda.sh FOLDER PACKAGE: installs a package of conda-forge there, unless it is there already.
set -eu
[ ! -e "$1/.installed" ] || exit 0
for conda in micromamba mamba conda ''; do
    if [ -z "$conda" ]; then
        echo "This takes $2 from conda-forge, and needs micromamba, mamba or conda on the" >&2
        echo "path to fetch it. Install one of them, and run this again." >&2
        exit 1
    fi
    ! command -v $conda >/dev/null || break
done
echo "Installing with $conda, into $1: $2" >&2
rm -rf "$1"
$conda create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2" >&2
touch "$1/.installed"
