#!/usr/bin/env bash
# Packs the finished build in BUILDS/windows, with the libraries that it loads, into FOLDER.
set -euo pipefail

folder=$(realpath -m "${2:?Usage: make_zip.sh BUILDS FOLDER}")
builds=$(realpath "$1")
libraries=$builds/windows-libraries/prefix
name=upstage-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$builds/windows/CMakeCache.txt")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
top=$work/$name

cmake --install "$builds/windows" --prefix "$top" --strip >/dev/null
addon=share/upstage/godot/addons/upstage
cp "$builds/release/$addon"/bin/* "$top/$addon/bin"

# Qt finds its plugins in folders beside the program.
cp "$libraries"/bin/Qt6{Core,Gui,Widgets,Concurrent}.dll "$top/bin"
cp -r "$libraries"/plugins/{imageformats,platforms} "$top/bin"
rm -f "$top"/bin/platforms/q{minimal,direct2d}.dll
for runtime in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll; do
    x86_64-w64-mingw32-strip -o "$top/bin/$runtime" \
        "$(x86_64-w64-mingw32-g++-posix -print-file-name="$runtime")"
done

cp -r "$libraries"/share/doc/{qt6-base,libzstd} "$top/share/doc"
for place in share/doc/upstage "$addon" lib/upstage; do
    cp /usr/share/doc/mingw-w64-common/copyright "$top/$place/mingw-w64.txt"
done

mkdir -p "$folder"
rm -f "$folder/$name-windows.zip"
cd "$work"
zip --quiet --recurse-paths "$folder/$name-windows.zip" "$name"
echo "$folder/$name-windows.zip"
