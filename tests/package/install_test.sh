#!/usr/bin/env bash
# Installs a finished build outside the checkout, by CMake and from its .deb, and uses each
# installation while the checkout and the build cannot be reached.
# Usage: install_test.sh BUILD_FOLDER
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace

# Fails if a command prints anything, and shows that.
silent() {
    diff /dev/null <("$@" 2>&1 || true)
}

# use PREFIX HOME
use() {
    local examples=$1/share/upstage/examples level editor
    export HOME=$2 XDG_DATA_HOME=$2/data XDG_RUNTIME_DIR=$2 QT_QPA_PLATFORM=offscreen
    mkdir -m 700 "$HOME"
    cd "$HOME"
    for level in "$examples"/*/*.level.json; do
        [[ -s $("$1/bin/upstage-cli" export "$level" -o exports --strict) ]]
    done
    "$1/bin/upstage-cli" export "$level" -o godot --target godot >/dev/null
    ls godot/addons/upstage/{plugin.cfg,LICENSE,bin/upstage.*} >/dev/null

    # The editor lists a level as recent once it has opened it. It opens an example as a copy, so
    # this also shows that it has found its examples.
    local copy=$XDG_DATA_HOME/upstage/examples/street/street.level.json
    "$1/bin/upstage" "$examples/street/street.level.json" 2> >(sed /propagateSizeHints/d >&2) &
    editor=$!
    for _ in {1..600}; do
        if grep -qsF "$copy" data/upstage/settings.ini || ! kill -0 "$editor"; then
            break
        fi
        sleep 0.1
    done
    kill "$editor"
    wait "$editor" || true
    grep -qF "$copy" data/upstage/settings.ini
    cmp exports/street.game.json "$("$1/bin/upstage-cli" export "$copy" -o again)"
}

# The script calls itself in a mount namespace, where empty folders cover the two.
if [[ $1 == --hiding ]]; then
    mount -t tmpfs none "$2"
    mount -t tmpfs none "$3"
    [[ ! -e $2/bin && ! -e $3/resources ]]
    use "$4" "$5"
    exit
fi

script=$(realpath "${BASH_SOURCE[0]}")
root=$(realpath "$(dirname "$script")/../..")
build=$(realpath "$1")
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
cd "$work"

# check PREFIX
check() {
    local prefix=$work/$1 file link
    for file in bin/upstage bin/upstage-cli lib/upstage/libsortcore.so; do
        readelf -d "$prefix/$file" >dynamic
        [[ $(<dynamic) != *PATH\)* ]]
    done
    cc -I"$prefix/include" "$prefix/share/upstage/samples/game.c" -o linked \
        -L"$prefix/lib/upstage" -lsortcore
    LD_LIBRARY_PATH=$prefix/lib/upstage ./linked >/dev/null
    silent grep -rlF -e "$root/" -e "$build" "$prefix"
    silent find "$prefix" -type l -o -name generator
    (cd "$prefix" && ls include/sortcore.h share/icons/hicolor/scalable/apps/upstage.svg \
        share/upstage/{schemas/level.schema.json,samples/{sdl/CMakeLists.txt,love/main.lua}} \
        share/doc/upstage/{LICENSE,NOTICE,copyright,qt/{L,}GPL-3.0.txt} >/dev/null)
    for file in "$prefix"/share/doc/upstage/{README.md,docs/*.md}; do
        while read -r link; do
            ls -d "$(dirname "$file")/$link" >/dev/null
        done < <(grep -oP '\]\((?!\w+://)\K[^)#]+' "$file" || true)
    done

    if unshare --map-root-user --mount true; then
        unshare --map-root-user --mount "$script" --hiding "$build" "$root" "$prefix" "$2"
    else
        echo "This system gives no mount namespace, so the build stays in reach." >&2
        (use "$prefix" "$2")
    fi
}

cmake --install "$build" --prefix first >/dev/null
mv first "moved é"
check "moved é" "$work/home"

cpack --config "$build/CPackConfig.cmake" -B package >/dev/null
dpkg-deb --extract package/upstage_*.deb unpacked
check unpacked/usr "$work/other-home"
depends=$(dpkg-deb --field package/upstage_*.deb Depends)
for package in libqt6widgets6 libqt6svg6 libzstd1 qt6-qpa-plugins; do
    [[ $depends == *"$package"* ]]
done

# What a file manager does: from a name to its type, and from that to a program.
share=$work/unpacked/usr/share
silent desktop-file-validate "$share/applications/upstage.desktop"
XDG_DATA_DIRS=$share silent update-mime-database "$share/mime"
update-desktop-database "$share/applications"
for kind in level props; do
    type=$(grep -F ":*.$kind.json" "$share/mime/globs2" | cut -d : -f 2)
    grep -qxF "$type=upstage.desktop;" "$share/applications/mimeinfo.cache"
done
echo "The installation and the package work."
