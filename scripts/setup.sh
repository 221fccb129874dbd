#!/usr/bin/env bash
# Installs what the checks need and this machine lacks. System packages come from apt; on other
# systems it says what is missing. The Python and Node tools stay inside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null; }

packages=()
has g++ || has clang++ || packages+=(g++)
has javac || packages+=(default-jdk-headless)
python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3 python3-venv)
has rsvg-convert || packages+=(librsvg2-bin)
# The site's parsers are C, which only clang compiles to WebAssembly.
has clang || packages+=(clang)
has llvm-ar || packages+=(llvm)
has npm || packages+=(nodejs npm)
[ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || packages+=(chromium)

if [ ${#packages[@]} -gt 0 ]; then
    if ! has apt-get; then
        echo "Install these, and run this again: ${packages[*]}" >&2
        exit 3
    fi
    as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq "${packages[@]}"
fi

cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
cargo clippy --version >/dev/null 2>&1 || rustup component add clippy

if ! cmp -s scripts/requirements.txt .venv/installed.txt; then
    python3 -m venv .venv
    .venv/bin/pip install --quiet --requirement scripts/requirements.txt
    cp scripts/requirements.txt .venv/installed.txt
fi
scripts/npm-packages.sh
