#!/usr/bin/env bash
# Builds gridlab.exe, and uses it under Wine. Python and Java are their Windows builds. g++ and rustc
# are Debian's, which build for Windows, behind systems/relay.c.
# Arguments choose languages, as in `--languages py,java`.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/systems/common.sh

TARGET=x86_64-pc-windows-gnu
cc=x86_64-w64-mingw32-gcc-posix

need_packages wine wine64 g++-mingw-w64-x86-64-posix rustc libstd-rust-dev-windows
need_conda windows --platform win-64 python=3.12 openjdk=21

export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$cc
cargo_for $TARGET build --release --package gridlab
gridlab=$kept/cargo/$TARGET/release/gridlab.exe

export WINEPREFIX=$kept/wine WINEDEBUG=-all LC_ALL=C.UTF-8
drive=$WINEPREFIX/drive_c
[ -d "$drive" ] || wine wineboot --init 2>/dev/null
# Otherwise Wine starts anew for every command.
wineserver --persistent=60 || true
$cc -shared scripts/systems/random_dll.c -o "$drive/windows/system32/bcryptprimitives.dll"

# No tool is on the path: each stands where its installer puts it.
home=$drive/users/$(id -un)
install_at() { mkdir -p "$(dirname "$2")" && ln -sfn "$1" "$2"; }
install_at "$kept/windows" "$home/AppData/Local/Programs/Python/Python312"
install_at "$kept/windows/Library/lib/jvm" "$drive/Program Files/Eclipse Adoptium/jdk-21"
mingw=$drive/Qt/Tools/mingw1220_64/bin
for tool in "$mingw/g++.exe" "$mingw/addr2line.exe" "$home/.cargo/bin/rustc.exe"; do
    mkdir -p "$(dirname "$tool")"
    $cc -municode scripts/systems/relay.c -o "$tool"
done

rm -rf "$kept/relay" && mkdir "$kept/relay"
export RELAY_FOLDER=Z:$kept/relay GRIDLAB_CACHE='C:\users\Public\caché de gridlab'
python3 scripts/systems/relay.py "$kept/relay" &
trap "kill $!" EXIT

try_gridlab "$@" wine "$gridlab"
