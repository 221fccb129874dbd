#!/usr/bin/env bash
# Runs the engines' tests and the judge's portable path for AArch64, under qemu.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/systems/common.sh

TARGET=aarch64-unknown-linux-gnu
need_packages qemu-user g++-aarch64-linux-gnu

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
# Solving five pieces takes ten minutes there, and has no code of its own for any processor.
cargo_for $TARGET test --release --package gridlab-engine --lib --tests -- --skip five_piece
cargo_for $TARGET build --release --package gridlab

# A kernel starts an AArch64 program only if binfmt_misc is set up, so this compiler leaves a
# script that starts qemu.
cat >"$kept/arm-g++" <<'SHELL'
#!/bin/sh
aarch64-linux-gnu-g++ "$@" || exit
[ -f program ] || exit 0
mv program program.arm
printf '#!/bin/sh\nexec qemu-aarch64 "$0.arm" "$@"\n' >program
chmod +x program
SHELL
chmod +x "$kept/arm-g++"
CXX=$kept/arm-g++ GRIDLAB_PORTABLE=1 GRIDLAB_CACHE=$kept/arm-cache \
    try_gridlab --languages cpp,py qemu-aarch64 "$kept/cargo/$TARGET/release/gridlab"
