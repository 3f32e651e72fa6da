#!/usr/bin/env bash
# Makes the npm package and the player of the web export in FOLDER, from FOLDER/bin/sortcore.wasm.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../../..
version=${2:?Usage: build.sh FOLDER VERSION}
folder=$(realpath "$1")
package=$folder/package
PATH=$root/node_modules/.bin:$PATH

rm -rf "$package" "$folder"/*.tgz
mkdir -p "$package"
cp "$here/package.json" "$root"/{LICENSE,NOTICE} "$package"
cp "$root/docs/web.md" "$package/README.md"
tsc --project "$here/tsconfig.package.json" --outDir "$package/dist"

bundle() {
    esbuild --bundle --minify --target=es2022 --log-level=warning "$@"
}
bundle "$folder/bin/sortcore.wasm" --loader:.wasm=binary --format=esm \
    --outfile="$package/dist/binary.js"

# A compiler that the tests have not met must not give a player that cannot start.
(cd "$package" && node --eval 'import("./dist/index.js").then(({ World }) => World.create())')

# A script that is passed on alone must carry the terms of the code in it.
terms=$(printf '/*! Upstage and sortcore\n\n' && cat "$root/LICENSE" && echo &&
    sed '/^Shared libraries of the editor/,$d' "$root/NOTICE" && echo '*/')
bundle "$package/dist/index.js" --global-name=Upstage --banner:js="$terms" \
    --outfile="$package/upstage.js"

# The player is bundled in a copy of its folder, beside the compiled package.
work=$folder/player
rm -rf "$work"
mkdir "$work"
cp -r "$here/player" "$work/player"
cp -r "$package/dist" "$work/src"
bundle "$work/player/main.ts" --banner:js="$terms" --outfile="$folder/player.js"

cd "$package"
npm pkg set version="$version"
npm pack --silent --pack-destination "$folder" >/dev/null
