#!/usr/bin/env bash
# The checks: formatting, lints, types, the Rust tests and the pages in Chromium.
# With --all, also the API docs and the few slowest tests, and the browser judges every program.
set -euo pipefail
cd "$(dirname "$0")/.."

case "${1:-}" in
--all)
    skipped=()
    PROGRAMS=${PROGRAMS:-.}
    ;;
"")
    skipped=(beginners_mistakes_in_java beginners_mistakes_in_rust five_piece_values the_examples_have_no_fault)
    PROGRAMS=${PROGRAMS:-'^(tests/site|reports::every_verdict|reports::a_qt)'}
    ;;
*)
    echo "Usage: scripts/test.sh [--all]" >&2
    exit 2
    ;;
esac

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
if [ $# -gt 0 ]; then
    RUSTDOCFLAGS='-D warnings' cargo doc --workspace --exclude gridlab --no-deps --locked
fi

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
real=$(python3 -c 'import os, sys; print(os.path.dirname(sys.executable))')
[[ :$PATH: == *:$real:* ]] || PATH=$real:$PATH
cargo test --workspace --locked -- ${skipped[@]+"${skipped[@]/#/--skip=}"}
wait $site
trap - EXIT
PROGRAMS=$PROGRAMS GRIDLAB_BINARY="${CARGO_TARGET_DIR:-target}/debug/gridlab" \
    node --test --test-concurrency=2 tests/browser/*.test.js tests/site/*.test.js
