#!/usr/bin/env bash
# Prints the path of Godot 4.6 or later: $GODOT, or one on the PATH, or else a copy in FOLDER.
#
# That copy comes from Debian's unstable suite, through the mirror that the system uses. It is
# unpacked with the libraries that it needs, and the system's packages stay as they are.
set -euo pipefail

folder=$(realpath -m "${1:?Usage: find_godot.sh FOLDER}")
program=$folder/godot

is_recent() {
    [[ $("$1" --headless --version 2>/dev/null) =~ ^4\.([6-9]|[1-9][0-9]) ]]
}

if [[ -n ${GODOT:-} ]]; then
    is_recent "$GODOT" || { echo "GODOT=$GODOT is not Godot 4.6 or later." >&2 && exit 2; }
    command -v "$GODOT"
    exit
fi
for known in godot godot4 "$program"; do
    if is_recent "$known"; then
        command -v "$known"
        exit
    fi
done

# shellcheck source=resources/packaging/own_apt.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../resources/packaging/own_apt.sh"
state=$folder/apt
if ! start_own_apt "$state" deb unstable; then
    echo "Debian's archive is out of reach. Put Godot 4.6 or later on the PATH, or name it in GODOT." >&2
    exit 2
fi
echo "Unpacking Godot into $folder" >&2
# Godot opens the libraries for X11 and OpenGL as it runs. Mesa draws without a graphics card.
own_apt install --yes --download-only --no-install-recommends godot libgl1 libglx-mesa0 \
    libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
find "$state/archives" -name '*.deb' -print0 |
    xargs -0 -P "$(nproc)" -I PACKAGE dpkg-deb --extract PACKAGE "$folder/root"
rm -r "$state"

# The program itself is pointed at those libraries. With a wrapper, Godot could not start itself to
# run a game.
libraries=$folder/root/usr/lib/$(gcc -print-multiarch)
patchelf --set-interpreter "$(find "$libraries" -maxdepth 1 -name 'ld-linux*')" --force-rpath \
    --set-rpath "$libraries:$libraries/pulseaudio" --output "$program" "$folder/root/usr/bin/godot"
# A search path of a library's own would overrule the program's, and lead to the system's libraries.
find "$libraries" -maxdepth 1 -type f \( -name 'libpulse*' -o -name 'libLLVM*' \) \
    -exec patchelf --remove-rpath {} ';'
is_recent "$program" || { echo "The Godot in $folder does not run." >&2 && exit 2; }
echo "$program"
