#!/bin/sh
# Every known wrong program is rejected and rightly named, and no correct one is accused.
# Without FULL=1 it grades a sample: of each stage, the first program by name with a mistake's id.
set -eu
[ "${FULL:-}" != 1 ] || exec build/grader corpus

stages=$(build/grader stages)
for stage in $(echo "$stages" | cut -f 1); do
    first=$(find "grader/${stage%/*}/corpus/${stage#*/}" -type f | grep -Ev '/(correct|unnamed|)\.' |
        LC_ALL=C sort | head -n 1)
    [ -n "$first" ] || { echo "FAIL $stage has no wrong program in its corpus" && exit 1; }
    set -- "$@" "$first"
done
echo 'slow the rest of the corpus'
exec build/grader corpus "$@"
