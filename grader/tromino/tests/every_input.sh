#!/bin/sh
# Checks the reference of tromino/5, as a whole program, on all 87,380 legal inputs.
# Run it from the course's root. Usage: every_input.sh [LARGEST_K]
set -eu
largest=${1:-8}
work=$(mktemp -d "${TMPDIR:-/tmp}/every-input.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

cc -O2 -o "$work/reference" solutions/tromino/5-judge/main.c
cc -O2 -Igrader -o "$work/check_all" grader/tromino/tests/every_input/check_all.c \
    grader/tromino/tiling/check.c grader/tromino/tiling/floor.c grader/tromino/tiling/fault.c \
    grader/unit/judgement.c

shares=$(getconf _NPROCESSORS_ONLN)
seq 0 $((shares - 1)) |
    xargs -P "$shares" -I SHARE "$work/check_all" "$work/reference" SHARE "$shares" "$largest" \
        >"$work/counts"
checked=$(awk '{ sum += $1 } END { print sum }' "$work/counts")
due=$((((4 << 2 * largest) - 4) / 3))
[ "$checked" = "$due" ] || { echo "Only $checked of $due inputs were checked." >&2 && exit 1; }
echo "The reference is right on all $checked inputs up to k = $largest."
