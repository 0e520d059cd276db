#!/bin/sh
# toolchain.sh COMMAND...: runs it with Emscripten on the path, which is first installed into
# $WEB_CACHE if it is not there.
set -eu
emscripten=$WEB_CACHE/emscripten-4.0.9
# Emscripten's package brings an older Binaryen than it can work with.
binaryen=$WEB_CACHE/binaryen-121

install() {
    [ ! -e "$1/.installed" ] || return 0
    for conda in micromamba mamba conda ''; do
        if [ -z "$conda" ]; then
            echo "The WebAssembly build takes Emscripten from conda-forge, and needs micromamba," >&2
            echo "mamba or conda on the path to fetch it. Install one of them, and run this again." >&2
            exit 1
        fi
        ! command -v $conda >/dev/null || break
    done
    echo "Installing with $conda, into $1: $2" >&2
    rm -rf "$1"
    $conda create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2" >&2
    touch "$1/.installed"
}

install "$emscripten" emscripten=4.0.9
install "$binaryen" binaryen=121

export EM_CONFIG="$emscripten/litcube.config"
[ -e "$EM_CONFIG" ] || cat > "$EM_CONFIG" <<CONFIG
LLVM_ROOT = '$emscripten/bin'
BINARYEN_ROOT = '$binaryen'
NODE_JS = '$emscripten/bin/node'
CONFIG
export EMSDK_PYTHON="$emscripten/bin/python3"
PATH=$emscripten/lib/emscripten-4.0.9:$PATH exec "$@"
