#!/bin/bash
# Starts a one-node Slurm on loopback, runs queens-array.sbatch on it, and checks the merged counts.
#
#   sudo scripts/test-slurm.sh target/release/gridlab
#
# Needs root, and Debian's slurmctld, slurmd, slurm-client and munge. The cluster has its own key
# and scratch folder, and listens on ports PORT and PORT + 1 (16817 unless set).

set -euo pipefail

fail() {
    echo "test-slurm: $*" >&2
    exit 1
}

[[ $# -eq 1 && -x $1 ]] || fail "give the path of the gridlab program"
[[ $EUID -eq 0 ]] || fail "Slurm's daemons need root"
for tool in mungekey munged slurmctld slurmd sbatch scancel sinfo squeue; do
    command -v "$tool" >/dev/null || fail "no $tool: install slurmctld, slurmd, slurm-client and munge"
done
# The daemons listen on the address of the host's name.
address=$(getent ahostsv4 "$(hostname)" | awk 'NR == 1 { print $1 }')
[[ $address == 127.* ]] || fail "the host's name stands for '$address', which is not loopback"

GRIDLAB=$(realpath "$1")
array=$(dirname "$(realpath "$0")")/queens-array.sbatch
port=${PORT:-16817}
host=$(hostname -s)
dir=$(mktemp -d)
daemons=()

# Settings for a real cluster must not reach this one, nor these jobs that one.
unset "${!SLURM_@}" "${!SBATCH_@}" "${!SCANCEL_@}" "${!SINFO_@}" "${!SQUEUE_@}"
export GRIDLAB SLURM_CONF=$dir/slurm.conf

clean_up() {
    local status=$?
    [[ $status -eq 0 ]] || tail -n 20 "$dir"/*.log "$dir"/*.out >&2 || true
    timeout 5 scancel --name=queens 2>/dev/null || true
    for daemon in "${daemons[@]}"; do
        kill "$daemon" 2>/dev/null || true
        wait "$daemon" || true
    done
    rm -rf "$dir"
}
trap clean_up EXIT

start() {
    "$@" >"$1.log" 2>&1 &
    daemons=("$!" "${daemons[@]}")
}

await() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        kill -0 "${daemons[@]}" 2>/dev/null || fail "a daemon has stopped"
        ((SECONDS < deadline)) || fail "timed out waiting for: $*"
        sleep 0.1
    done
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
has_progress() { grep -qs '"done":[1-9]' "$1"; }

expect() {
    local merged
    merged=$("$GRIDLAB" queens merge "$1"/shard-*.json --json)
    [[ $merged == "{\"count\":$2}" ]] || fail "$1: expected $2, got $merged"
    echo "ok: $1 merges to $2"
}

cd "$dir"
chmod 755 .
mkdir state spool
cat >slurm.conf <<CONF
ClusterName=gridlab
SlurmctldHost=$host($address)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthType=auth/munge
AuthInfo=socket=$dir/munge.sock
SlurmUser=root
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=local NodeHostname=$host NodeAddr=$address CPUs=2
PartitionName=main Nodes=local Default=YES State=UP
CONF

mungekey --create --keyfile="$dir/munge.key"
start munged --foreground --force --socket="$dir/munge.sock" --key-file="$dir/munge.key" \
    --pid-file="$dir/munged.pid" --seed-file="$dir/munge.seed"
await test -S munge.sock
start slurmctld -D
start slurmd -D -N local
await node_is_idle

timeout 180 sbatch --quiet --wait --array=1-4 "$array" 16 4 all
expect all 14772512

timeout 180 sbatch --quiet --wait --array=1-2 --cpus-per-task=2 "$array" 15 2 "unique ones" --unique
expect "unique ones" 285053

# A task is cancelled part of the way, and then the array is submitted again.
job=$(sbatch --parsable --array=1 "$array" 19 2 resumed)
await has_progress resumed/checkpoint-1.json
scancel "$job"
await queue_is_empty
grep -q '"count":null' resumed/checkpoint-1.json || fail "the task ended before it was cancelled"
timeout 600 sbatch --quiet --wait --array=1-2 "$array" 19 2 resumed
expect resumed 4968057848
