#!/usr/bin/env bash
# Checks that the workspace and the Rust robot compile for Windows. Nothing is linked or run.
# Needs `rustup target add x86_64-pc-windows-msvc`, or that library's sysroot as the argument.
set -euo pipefail
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-msvc
flags=(--sysroot "${1:-$(rustc --print sysroot)}")
CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="${flags[*]}" \
    cargo clippy --workspace --locked --target $target -- -D warnings
rustc "${flags[@]}" --target $target --edition 2021 --crate-type rlib --emit metadata -D warnings \
    --out-dir "${CARGO_TARGET_DIR:-target}/$target" crates/judge/src/language/rust/client/lib.rs
