#!/usr/bin/env bash
# Runs an autograder's setup.sh and run_autograder in a fresh Ubuntu or Debian, as Gradescope does.
# It needs root and debootstrap, and downloads several hundred MB.
#
#   scripts/test-gradescope.sh [SUITE [MIRROR]]
#
# GRIDLAB_BINARY names the gridlab to pack, and LANGUAGES the tools to install.
set -euo pipefail
cd "$(dirname "$0")/.."

suite=${1:-jammy}
mirror=${2:-http://archive.ubuntu.com/ubuntu}
binary=${GRIDLAB_BINARY:-target/release/gridlab}
languages=${LANGUAGES:-cpp,python,java,rust}
if [ "$(id -u)" != 0 ] || ! command -v debootstrap >/dev/null; then
    echo "Run this as root, with debootstrap installed." >&2
    exit 2
fi

root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
components=main
[[ $mirror != *ubuntu* ]] || components=main,universe
debootstrap --variant=minbase --components="$components" "$suite" "$root" "$mirror"
# The official images have the updates too. Without them, Ubuntu 22.04's rustc is too old.
echo "deb $mirror $suite-updates ${components/,/ }" >>"$root/etc/apt/sources.list"

# Its mounts end with the command, so none can be left under $root.
inside() {
    unshare --mount --pid --fork --root="$root" --mount-proc "$@"
}

grader=$root/autograder
"$binary" exercise gradescope robot-anywhere --out "$root/autograder.zip" --lang "$languages" --seed 1
python3 -m zipfile --extract "$root/autograder.zip" "$grader/source"
install -m 755 "$grader/source/run_autograder" "$grader/run_autograder"
inside bash /autograder/source/setup.sh

declare -A programs=([cpp]=anywhere.cpp [python]=anywhere.py [java]=Anywhere.java [rust]=anywhere.rs)
for language in ${languages//,/ }; do
    rm -rf "$grader/submission"
    mkdir "$grader/submission"
    cp "examples/${programs[$language]}" "$grader/submission"
    inside /autograder/run_autograder
    if ! grep -q '"outcome":"accepted"' "$grader/results/results.json"; then
        cat "$grader/results/results.json"
        exit 1
    fi
    echo "$language: accepted"
done
