#!/usr/bin/env bash
# Builds the static site in target/site, after installing what the build needs and this machine
# lacks. It needs cargo, Node.js 20, Python 3, clang and llvm-ar. All else goes into the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
# This package carries the sources of LLVM's unwinder, which gives C++ programs their exceptions.
ZIGLANG=0.17.1

mkdir -p "${CARGO_TARGET_DIR:-target}/site-cache"
cache=$(cd "${CARGO_TARGET_DIR:-target}/site-cache" && pwd)

has() { command -v "$1" >/dev/null; }
has_wasm() { [ -d "$("$1" --print target-libdir --target $WASM 2>/dev/null)" ]; }

has npm && has python3 && has clang && has llvm-ar || scripts/setup.sh
scripts/npm-packages.sh

rustc=rustc
if has_wasm "$cache/rust/bin/rustc"; then
    rustc=$cache/rust/bin/rustc
elif ! has_wasm rustc && ! rustup target add $WASM; then
    if ! has micromamba; then
        echo "Rust's target $WASM is missing. Install it, or rustup, and run this again." >&2
        exit 3
    fi
    micromamba create --yes --quiet --prefix "$cache/rust" --channel conda-forge \
        rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST
    rustc=$cache/rust/bin/rustc
fi

if [ "$(cat "$cache/ziglang/version" 2>/dev/null)" != $ZIGLANG ]; then
    rm -rf "$cache/ziglang" "$cache/download"
    python3 -m venv "$cache/download"
    "$cache/download/bin/pip" download --quiet --disable-pip-version-check --no-deps \
        --dest "$cache/download" ziglang==$ZIGLANG
    python3 site/build/unpack_sources.py "$cache"/download/ziglang-*.whl "$cache"
    rm -rf "$cache/download"
    echo $ZIGLANG >"$cache/ziglang/version"
fi

# The target has no C library. One of tree-sitter's crates brings the little that its grammars use.
headers=$(cargo metadata --locked --format-version 1 --filter-platform $WASM | node site/build/c-headers.js)
export CC_wasm32_unknown_unknown=clang AR_wasm32_unknown_unknown=llvm-ar CC_SHELL_ESCAPED_FLAGS=1
export CFLAGS_wasm32_unknown_unknown="'-I$headers' -include stddef.h -include stdbool.h -Dstatic_assert=_Static_assert"
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Ctarget-feature=+simd128
build() {
    RUSTC=$rustc cargo build --locked --package gridlab-wasm --target $WASM --profile site --target-dir "$cache/cargo" "$@"
}
# Students do not download the grading of a class.
build --no-default-features
cp "$cache/cargo/$WASM/site/gridlab_wasm.wasm" "$cache/students.wasm"
build --message-format json-render-diagnostics >"$cache/cargo.jsonl"
node site/build/site.js --students "$cache/students.wasm" "$@"
