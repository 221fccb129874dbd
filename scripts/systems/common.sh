# What the scripts for other systems share. They run on Debian, from the checkout's root, and keep
# what they download in target/systems.
mkdir -p "${CARGO_TARGET_DIR:-target}/systems"
kept=$(cd "${CARGO_TARGET_DIR:-target}/systems" && pwd)

RUST_WITH_SOURCES=1.95.0

need_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

# Installs packages of conda-forge in the folder $kept/NAME. Usage: need_conda NAME ARGUMENTS...
need_conda() {
    [ -d "$kept/$1/conda-meta" ] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba. Install it, and run this again." >&2
        exit 3
    fi
    micromamba create --yes --quiet --prefix "$kept/$1" --channel conda-forge "${@:2}"
}

# Runs cargo for another system. Where rustup cannot add its library, that is built from source.
# Usage: cargo_for TARGET COMMAND ARGUMENTS...
cargo_for() {
    local target=$1 command=$2
    shift 2
    if [ ! -d "$kept/rust" ] && rustup target add "$target" 2>/dev/null; then
        cargo "$command" --locked --target "$target" --target-dir "$kept/cargo" "$@"
        return
    fi
    need_conda rust rust=$RUST_WITH_SOURCES rust-src=$RUST_WITH_SOURCES
    local -x RUSTC_BOOTSTRAP=1 PATH="$kept/rust/bin:$PATH"
    cargo "$command" -Zbuild-std --locked --target "$target" --target-dir "$kept/cargo" "$@"
}

try_gridlab() { python3 scripts/systems/try_gridlab.py "$@"; }
