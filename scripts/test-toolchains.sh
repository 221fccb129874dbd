#!/usr/bin/env bash
# Uses gridlab with the oldest tools that it supports, then with clang and libc++, which are the
# nearest to a Mac's, and checks that it compiles for a Mac.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/systems/common.sh

need_packages clang libc++-dev libc++abi-dev rustc
need_conda oldest gxx_linux-64=8 python=3.8 openjdk=11
cargo build --release --locked --workspace
gridlab=$(realpath "${CARGO_TARGET_DIR:-target}/release/gridlab")

# Debian 12 has Rust 1.63.
oldest=$kept/oldest/bin
CXX=$oldest/x86_64-conda-linux-gnu-g++ PYTHON=$oldest/python3 JAVAC=$oldest/javac \
    RUSTC=/usr/bin/rustc try_gridlab "$gridlab"

for portable in 0 1; do
    CXX="clang++ -stdlib=libc++" GRIDLAB_PORTABLE=$portable try_gridlab --languages cpp "$gridlab"
done

# Nothing is linked, so this machine's C compiler serves for the parsers.
CC_aarch64_apple_darwin=cc CRATE_CC_NO_DEFAULTS=1 \
    cargo_for aarch64-apple-darwin clippy --package gridlab -- -D warnings
