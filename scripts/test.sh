#!/usr/bin/env bash
# Every check: formatting, lints, types, the Rust tests and the pages in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh

# Most of the site's build uses one core, so it goes on beside the other checks.
scripts/site.sh &
site=$!
trap 'kill $site 2>/dev/null || true' EXIT

cargo fmt --all --check
# A macro declares these modules, so cargo fmt does not find them.
rustfmt --check --edition 2024 crates/judge/src/language/*/mod.rs
cargo clippy --workspace --all-targets --locked -- -D warnings
cargo clippy --package gridlab-engine --locked -- -D warnings
RUSTDOCFLAGS='-D warnings' cargo doc --workspace --exclude gridlab --no-deps --locked

.venv/bin/ruff check .
# One at a time, because starters and solutions share their names. The lecture's listings have no types.
find crates examples scripts site -name '*.py' -not -path '*/tests/*' -not -path '*/listings/*' -print0 |
    xargs -0 -n 1 .venv/bin/mypy --no-error-summary
npx --no-install eslint .
npx --no-install tsc
npx --no-install tsc --project site

# The tests leave there each program that they judge, for the browser to judge too.
rm -rf "${CARGO_TARGET_DIR:-target}/tmp/judged"
# A version manager's python3 is a slow script, and the tests start it thousands of times.
PATH=$(python3 -c 'import os, sys; print(os.path.dirname(sys.executable))'):$PATH
cargo test --workspace --locked
wait $site
trap - EXIT
# To keep this short, the browser judges again only some of the programs. PROGRAMS=. chooses all.
export PROGRAMS=${PROGRAMS:-'^(tests/site|examples|reports::every_verdict|reports::a_qt)'}
GRIDLAB_BINARY="${CARGO_TARGET_DIR:-target}/debug/gridlab" \
    node --test --test-concurrency=2 tests/browser/*.test.js tests/site/*.test.js
