# shellcheck shell=bash
# shellcheck disable=SC2154,SC2164 # ./dev has set the variables, and stops at any error.
# The commands of ./dev for the web, C#, Windows and ARM.

packages=$root/build/package
windows_libraries=$root/build/windows-libraries
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)

# use_conda PACKAGE VERSION installs a package of conda-forge into build/tools/, and sets `tool` to
# its folder.
use_conda() {
    tool=$root/build/tools/$1
    [[ ! -f $tool/installed ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs $1 $2. Put it on the PATH, or else micromamba, which installs it." >&2
        return 2
    fi
    echo "Installing $1 into $tool"
    rm -rf "$tool"
    micromamba create --quiet --yes --prefix "$tool" --override-channels --channel conda-forge "$1=$2"
    touch "$tool/installed"
}

use_emscripten() {
    local tool
    if [[ $(emcc -dumpversion 2>/dev/null) =~ ^[4-9]\. ]]; then
        return
    elif command -v micromamba >/dev/null; then
        # It brings Node and npm.
        use_conda emscripten 4.0
        PATH=$tool/bin:$PATH
    else
        tool=$root/build/tools/debian-emscripten
        "$root/sortcore/bindings/web/unpack_emscripten.sh" "$tool"
        need clang-19 lld-19 llvm-19 nodejs python3
        command -v npm >/dev/null || need npm
        PATH=$tool:$PATH
    fi
}

# Leaves the npm package and the web export's player in build/web/, with any more targets.
build_web() {
    use_emscripten
    need "${build_packages[@]}"
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error)
    fi
    emcmake cmake -S "$root" --preset web --log-level=WARNING --no-warn-unused-cli >/dev/null
    cmake --build "$root/build/web" --parallel "$(nproc)" --target web_package "$@"
}

# All else works without the player, so a system that cannot build it goes on.
try_web_player() {
    "$root/dev" package web >&2 || echo "The export for the web is left out of this build." >&2
}

package_web() {
    build_web
    mkdir -p "$packages"
    cp "$root"/build/web/upstage-sortcore-*.tgz "$packages"
}

test_web() {
    # Emscripten's own Clang goes on the PATH, so the native build comes before or apart from it.
    (build_web sortcore-hashes)
    need chromium
    build release upstage-cli
    use_emscripten
    if [[ $(node --version) =~ ^v1[0-9]\. ]]; then
        echo "These tests need Node 20 or later. Put it on the PATH, or else micromamba." >&2
        return 2
    fi
    cd "$root"
    ctest --test-dir build/web --output-on-failure --no-tests=error
    npx prettier --log-level=warn --check '{sortcore,resources,tests/{web,benchmarks}}/**/*.{ts,mjs}'
    npx tsc
    npx eslint --max-warnings=0
    UPSTAGE_BIN=$bin node --test --test-concurrency=1 --test-reporter=spec "$@" tests/web/*.test.mjs
}

bench_web() {
    need "${build_packages[@]}"
    build release native-frames
    build_web
    node "$root/tests/benchmarks/web.mjs" "$root/build/web/package" "$bin/native-frames"
}

# Builds sortcore alone for Windows, which needs none of the libraries, in build/windows-sortcore/.
build_windows_sortcore() {
    need "${build_packages[@]}" "${windows_packages[@]}"
    cmake -S "$root" --preset windows -B "$root/build/windows-sortcore" --log-level=WARNING \
        --no-warn-unused-cli -DUPSTAGE_BUILD_EDITOR=OFF -DUPSTAGE_BUILD_TESTS=OFF >/dev/null
    cmake --build "$root/build/windows-sortcore" --parallel "$(nproc)" --target sortcore_shared
}

package_windows() {
    need "${build_packages[@]}" "${windows_packages[@]}" dpkg-dev librsvg2-bin icoutils zip
    "$root/resources/packaging/windows/build_libraries.sh" "$windows_libraries"
    try_web_player
    # A game that is made on Windows is exported for Linux too.
    build release upstage_godot
    build windows all
    "$root/resources/packaging/windows/make_zip.sh" "$root/build" "$packages"
}

test_windows() {
    package_windows
    need wine wine64 fonts-wine xvfb xauth xdotool python3-pil
    build release upstage-cli
    cd "$root/tests/windows"
    UPSTAGE_BUILD=$root/build xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' \
        /usr/bin/python3 -m unittest --verbose "$@"
}

test_arm() {
    need "${build_packages[@]}" g++-aarch64-linux-gnu qemu-user
    build arm sortcore-hashes
    ctest --test-dir "$root/build/arm" --output-on-failure --no-tests=error
}

package_csharp() {
    local tool
    if [[ ! $(dotnet --version 2>/dev/null) =~ ^8\. ]]; then
        # Later versions lack the reference assemblies of .NET Standard 2.1.
        use_conda dotnet-sdk 8
        export DOTNET_ROOT=$tool/lib/dotnet
        PATH=$DOTNET_ROOT:$PATH
    fi
    build_windows_sortcore
    build release sortcore_shared
    "$root/sortcore/bindings/csharp/pack.sh" "$root/build/release/lib/libsortcore.so" \
        "$root/build/windows-sortcore/bin/sortcore.dll" "$packages"
}

test_csharp() {
    package_csharp
    need python3-pil
    build release upstage-cli
    cd "$root/tests/csharp"
    UPSTAGE_BIN=$bin UPSTAGE_PACKAGES=$packages /usr/bin/python3 -m unittest --verbose "$@"
}
