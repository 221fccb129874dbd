#!/bin/sh
# Counts queens solutions as a Slurm job array, a shard a task:
#
#   sbatch --array=1-K queens-array.sbatch N K FOLDER [--unique]
#   gridlab queens merge FOLDER/shard-*.json
#
# Every node must see FOLDER. A task that is requeued or submitted again goes on from its
# checkpoint. K is an argument so that part of an array can be submitted again: --array=3,17.
# GRIDLAB names the program, if it is not on the PATH.
#
#SBATCH --job-name=queens
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append

set -eu

if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
    echo "usage: sbatch --array=1-K queens-array.sbatch N K FOLDER [--unique]" >&2
    exit 2
fi
n=$1 shards=$2 folder=$3 shard=$SLURM_ARRAY_TASK_ID
shift 3

mkdir -p "$folder"
# The result gets its name only when it is whole.
draft=$folder/.shard-$shard.$SLURM_JOB_ID
trap 'rm -f "$draft"' EXIT
"${GRIDLAB:-gridlab}" queens count "$n" "$@" --json \
    --shard "$shard/$shards" \
    --checkpoint "$folder/checkpoint-$shard.json" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" >"$draft"
mv "$draft" "$folder/shard-$shard.json"
