#!/bin/sh
# write-examples.sh FOLDER: makes the playground's sample pictures and model, with the demos' scripts.
set -eu
demos=$(cd "$(dirname "$0")/../demos" && pwd)
python=${PYTHON:-/usr/bin/python3}
rm -rf "$1"
mkdir -p "$1"
cd "$1"
"$python" "$demos/model/lighthouse.py"
"$python" "$demos/panorama/lake.py" lake.jpg night.jpg
"$python" "$demos/book/jacket.py"
"$python" - <<'PYTHON'
from pathlib import Path
from PIL import Image
for path in Path("lake.jpg"), *Path("jacket").iterdir():
    Image.open(path).copy().save(f"{path.stem}.jpg", quality=88)
PYTHON
rm -r jacket night.jpg
