#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

# Submissions run as an unprivileged user, who cannot reach tools in root's home.
export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
export DEBIAN_FRONTEND=noninteractive
source=$(cd "$(dirname "$0")" && pwd)
[ -e "$source/gridlab" ] || source=$source/source
[ -e "$source/gridlab" ] || source=/autograder/source

chmod +x "$source/gridlab"
if ! "$source/gridlab" --version; then
    echo "This gridlab does not run on this image. Choose a newer Ubuntu, or give --binary another." >&2
    exit 1
fi

# Each is a command and its package.
tools=(@TOOLS@)
# Ubuntu 22.04's default Java is 11, which lacks records and text blocks.
java_is_old() {
    [[ $(javac -version 2>&1) =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] < 17))
}
missing=()
for tool in "${tools[@]}"; do
    if ! command -v "${tool%%:*}" >/dev/null || { [ "${tool%%:*}" = javac ] && java_is_old; }; then
        missing+=("${tool##*:}")
    fi
done
if [ "${#missing[@]}" -gt 0 ]; then
    apt-get update
    for version in 21 17; do
        if apt-get install --simulate "openjdk-$version-jdk-headless" >/dev/null 2>&1; then
            missing=("${missing[@]/default-jdk*/openjdk-$version-jdk-headless}")
            break
        fi
    done
    apt-get install --yes --no-install-recommends "${missing[@]}"
fi
