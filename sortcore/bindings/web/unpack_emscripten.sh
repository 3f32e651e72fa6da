#!/usr/bin/env bash
# Unpacks the Emscripten of Debian 13 into FOLDER, unless it is there. The C++ library of Debian
# 12's own is too old for sortcore. It runs with the system's Node and LLVM 19.
set -euo pipefail

folder=$(realpath -m "${1:?Usage: unpack_emscripten.sh FOLDER}")
[[ ! -f $folder/installed ]] || exit 0

# shellcheck source=resources/packaging/own_apt.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../resources/packaging/own_apt.sh"
rm -rf "$folder"
if ! start_own_apt "$folder/apt" deb trixie; then
    echo "This needs Emscripten, and Debian's archive is out of reach. Put Emscripten 4 on the" \
        "PATH, or else micromamba, which installs it." >&2
    exit 2
fi
echo "Unpacking Emscripten into $folder" >&2
(cd "$folder/apt" && own_apt download emscripten)
# The libraries for other ways of linking would take a gigabyte.
dpkg-deb --fsys-tarfile "$folder"/apt/emscripten_*.deb |
    tar --extract --directory "$folder" --strip-components=4 --exclude=wasm64-emscripten \
        --exclude='wasm32-emscripten/lto*' --exclude=wasm32-emscripten/pic ./usr/share/emscripten
rm -r "$folder/apt"
touch "$folder/installed"
