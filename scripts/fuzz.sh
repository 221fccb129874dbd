#!/usr/bin/env bash
# Runs each fuzz target for some seconds (default 60), or only the targets named after that.
set -euo pipefail
cd "$(dirname "$0")/../fuzz"

seconds=${1:-60}
targets=("${@:2}")
cargo fuzz --version >/dev/null 2>&1 || cargo install --locked cargo-fuzz
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(cargo fuzz list && echo links)

# The readers are safe Rust, so they do without a sanitizer, and so without a nightly compiler.
cargo fuzz build --sanitizer none --codegen-units 16
for target in "${targets[@]}"; do
    if [ "$target" = links ]; then
        ../scripts/npm-packages.sh
        node links.js "$seconds"
        continue
    fi
    mkdir -p "corpus/$target"
    cargo fuzz run --sanitizer none --codegen-units 16 "$target" "corpus/$target" "seeds/$target" -- \
        -max_total_time="$seconds" -max_len=4096 -timeout=20 -rss_limit_mb=1024
done
