#!/usr/bin/env bash
# Installs the packages of package-lock.json, unless they are there already.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! cmp -s package-lock.json node_modules/.installed.json; then
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed.json
fi
