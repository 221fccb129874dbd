#!/usr/bin/env bash
# Installs the committed gridlab in each of its three ways, and judges a program with each, far
# from the checkout. Then builds an outside crate against the packaged engine. Takes some minutes.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh

checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Shared, so that the dependencies are compiled once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$checkout/target}

try() {
    echo "== $1"
    (cd "$work" && GRIDLAB_CACHE="$work/cache-$1" "$checkout/scripts/try-installed.sh" "$2")
}

cargo install --quiet --locked --git "file://$checkout" --root "$work/git" gridlab
try git "$work/git/bin/gridlab"

cargo package --quiet --locked --workspace --no-verify --target-dir "$work/packaged"
mkdir "$work/crates"
for crate in "$work"/packaged/package/*.crate; do
    tar -xzf "$crate" -C "$work/crates"
done
# The packages name each other by version, as they will in the registry.
patches=()
for folder in "$work"/crates/gridlab-[a-z]*; do
    name=$(basename "$folder")
    patches+=(--config "patch.crates-io.${name%-*}.path='$folder'")
done
cargo install --quiet --path "$work"/crates/gridlab-[0-9]* --root "$work/package" "${patches[@]}"
try package "$work/package/bin/gridlab"

.venv/bin/maturin build --quiet --release --locked --out "$work/wheels"
python3 -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet "$work"/wheels/*.whl
try wheel "$work/venv/bin/gridlab"

echo "== an outside crate"
cargo new --quiet --vcs none "$work/outside"
cd "$work/outside"
cargo add --quiet --path "$work"/crates/gridlab-engine-* "${patches[@]}"
cat >src/main.rs <<'RUST'
use gridlab_engine::checkers::Position;

fn main() {
    assert_eq!(Position::START.moves().len(), 7);
}
RUST
cargo run --quiet "${patches[@]}"
echo "All three installations work."
