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
missing=()
for tool in "${tools[@]}"; do
    command -v "${tool%%:*}" >/dev/null || missing+=("${tool##*:}")
done
if [ "${#missing[@]}" -gt 0 ]; then
    apt-get update
    apt-get install --yes --no-install-recommends "${missing[@]}"
fi
