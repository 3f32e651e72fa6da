#!/usr/bin/env bash
# Builds and runs a C program outside the checkout, in each way that a game can get the library.
# Usage: package_test.sh BUILD_FOLDER
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../..
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "Failed at line $LINENO: $BASH_COMMAND"' ERR
set -o errtrace
cd "$work"
mkdir game
cp "$here/CMakeLists.txt" "$here/game.c" game

# cmake_game FOLDER [OPTION...]
cmake_game() {
    cmake -S game -B "$1" -G Ninja --no-warn-unused-cli "${@:2}"
    cmake --build "$1"
    "$1/game"
}

# installed_game BUILD_FOLDER PREFIX
installed_game() {
    cmake --install "$1" --component sortcore --prefix "$work/first place"
    mv "first place" "$2"
    [[ $(ls "$2/include") == sortcore.h ]]
    cmake_game "$2-build" "-DCMAKE_PREFIX_PATH=$work/$2"

    PKG_CONFIG_PATH=$(dirname "$(find "$work/$2" -name sortcore.pc)")
    export PKG_CONFIG_PATH
    local flags
    read -ra flags <<<"$(pkg-config --cflags --libs sortcore)"
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror game/game.c "${flags[@]}" -o "$2-game"
    LD_LIBRARY_PATH=$(pkg-config --variable=libdir sortcore) "./$2-game"
}

installed_game "$build/sortcore" static
read -ra flags <<<"$(pkg-config --static --cflags --libs sortcore)"
cc -static game/game.c "${flags[@]}" -o whole-game
./whole-game

# A repository of the files as they are now, committed or not. It has no editor and no tests, so
# the build fails if it looks for either.
git init -q -b main upstage
cp -r "$root"/{CMakeLists.txt,LICENSE,NOTICE,sortcore} upstage
git -C upstage add .
git -C upstage -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit -q -m Test
# Unoptimised and joined, the library builds in seconds.
cmake_game fetched "-DUPSTAGE_URL=file://$work/upstage" -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
[[ $(<fetched/compile_commands.json) != *-Werror* ]]
command=$(grep 'command.*game\.dir' fetched/compile_commands.json)
[[ $command != *" -W"* ]]
cmake --install fetched --prefix "$work/unasked"
[[ ! -e unasked ]]

cmake_game fetched -DBUILD_SHARED_LIBS=ON -DUPSTAGE_INSTALL_SORTCORE=ON
installed_game fetched shared
diff <(nm -D --defined-only --format=just-symbols "$(find shared -name libsortcore.so)" | sort) \
    <(cc -E -P shared/include/sortcore.h | grep -oP 'sortcore_\w+(?=\()' | sort)
