#!/usr/bin/env bash
# The site's tests in Firefox. Run scripts/test.sh first: it builds the site and the binary.
# Arguments name the test files; by default, all.
set -euo pipefail
cd "$(dirname "$0")/.."

FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}
if [ -z "$FIREFOX" ]; then
    echo "Install Firefox (on Debian: apt install firefox-esr), or set FIREFOX to its path." >&2
    exit 3
fi
[ $# -gt 0 ] || set -- tests/site/*.test.js
FIREFOX=$FIREFOX GRIDLAB_BINARY="${CARGO_TARGET_DIR:-target}/debug/gridlab" \
    node --test --test-concurrency=1 "$@"
