#!/bin/sh
# Runs each benchmark whose name contains ONLY, one at a time. Usage: run.sh ONLY PEER
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL
export BENCH_PEER="$2"
found=
for source in grader/bench/*_bench.c grader/*/bench/*_bench.c; do
    name=${source#grader/}
    name=${name%.c}
    case $name in *'*'*) continue ;; *"$1"*) found=yes ;; *) continue ;; esac
    printf '\n%s\n' "$name"
    "build/programs/$name"
done
[ -n "$found" ] || { echo "No benchmark's name contains '$1'." >&2 && exit 2; }
