#!/usr/bin/env bash
# Builds the C# binding, and packs it with the two native libraries as a NuGet package.
set -euo pipefail

if (($# != 3)); then
    echo "Usage: pack.sh LINUX_SO WINDOWS_DLL OUTPUT_FOLDER" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp "$1" "$work/libsortcore.so"
cp "$2" "$work/sortcore.dll"

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 \
    DOTNET_GENERATE_ASPNET_CERTIFICATE=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
# The map keeps the folders of this build out of the assembly.
dotnet pack "$here/Upstage.Sortcore.csproj" --configuration Release --disable-build-servers \
    --verbosity quiet --artifacts-path "$work/artifacts" --output "$work/package" \
    -property:Natives="$work" -property:PathMap="$here=csharp%2C$work=build"

mkdir -p "$3"
for package in "$work"/package/*.nupkg; do
    cp "$package" "$3"
    echo "$3/${package##*/}"
done
