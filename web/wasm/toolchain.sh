#!/bin/sh
# toolchain.sh COMMAND...: runs it with Emscripten on the path, which is first installed into
# $WEB_CACHE if it is not there.
set -eu
emscripten=$WEB_CACHE/emscripten-4.0.9
# Emscripten's package brings an older Binaryen than it can work with.
binaryen=$WEB_CACHE/binaryen-121

sh "$(dirname "$0")/../conda.sh" "$emscripten" emscripten=4.0.9
sh "$(dirname "$0")/../conda.sh" "$binaryen" binaryen=121

export EM_CONFIG="$emscripten/litcube.config"
[ -e "$EM_CONFIG" ] || cat > "$EM_CONFIG" <<CONFIG
LLVM_ROOT = '$emscripten/bin'
BINARYEN_ROOT = '$binaryen'
NODE_JS = '$emscripten/bin/node'
CONFIG
export EMSDK_PYTHON="$emscripten/bin/python3"
PATH=$emscripten/lib/emscripten-4.0.9:$PATH exec "$@"
