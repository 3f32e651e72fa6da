#!/usr/bin/env bash
# Builds Qt and Zstandard for Windows into FOLDER/prefix, from the sources of this Debian release.
# That takes about half an hour on two cores. A library that is there already is left as it is.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
folder=$(realpath -m "${1:?Usage: build_libraries.sh FOLDER}")
prefix=$folder/prefix

# shellcheck source=resources/packaging/own_apt.sh
source "$here/../own_apt.sh"

# build PACKAGE SUBFOLDER [FLAG...] builds the CMake project in a subfolder of a source package.
build() {
    local work=$folder/$1
    [[ ! -f $work/installed ]] || return 0
    if [[ ! -d $work/source ]]; then
        if ! start_own_apt "$work/apt" deb-src "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"; then
            echo "The source of $1 comes from Debian's archive, which is out of reach." >&2
            exit 2
        fi
        (cd "$work" && own_apt source --download-only "$1" && dpkg-source -x ./*.dsc unpacking)
        mv "$work/unpacking" "$work/source"
    fi
    # Their warnings are not ours to mend.
    CXXFLAGS=-w cmake -S "$work/source/$2" -B "$work/build" -G Ninja --toolchain "$here/toolchain.cmake" \
        --log-level=WARNING -DWINDOWS_LIBRARIES="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release "${@:3}"
    cmake --build "$work/build" --parallel "$(nproc)"
    cmake --install "$work/build" --strip >/dev/null
    install -D -m 644 "$work/source/debian/copyright" "$prefix/share/doc/$1/copyright"
    rm -r "$work"/{apt,build,source}
    touch "$work/installed"
}

build libzstd build/cmake -DZSTD_BUILD_SHARED=OFF -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_LEGACY_SUPPORT=OFF

# Tablet events need a header that Debian leaves out. Upstage uses none of the other features.
unused=(tabletevent pkg_config dbus sql network printsupport testlib xml vulkan zstd)
unused=("${unused[@]/#/-DFEATURE_}")
build qt6-base . -DBUILD_SHARED_LIBS=ON -DINPUT_opengl=no "${unused[@]/%/=OFF}" \
    -DFEATURE_system_zlib=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
