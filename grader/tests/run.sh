#!/bin/sh
# Runs each suite whose name contains ONLY, and counts its `ok`, `FAIL`, `skip` and `slow`
# lines. A suite is a *_test.c program or a *_test.sh script. Usage: [FULL=1] run.sh ONLY
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL
case ${FULL:-0} in
0) unset FULL ;;
1) export FULL ;;
*) echo "FULL is 1 or 0, not '$FULL'." >&2 && exit 2 ;;
esac

if [ "$1" = --suite ]; then
    name=${2#grader/}
    log=$LOGS/$(echo "$name" | tr / -)
    started=$(date +%s)
    case $name in
    *.c) "build/programs/${name%.c}" ;;
    *) sh "$2" ;;
    esac </dev/null >"$log" 2>&1 || grep -q '^FAIL ' "$log" || echo "FAIL $name broke off" >>"$log"
    grep -Eq '^(ok|FAIL|skip|slow) ' "$log" || echo "FAIL $name has no tests" >>"$log"
    printf '%-52s %3d ok %4d s\n' "$name" "$(grep -c '^ok ' "$log")" $(($(date +%s) - started))
    if grep -Eq '^(FAIL|skip) ' "$log"; then grep -Ev '^(ok|slow) ' "$log"; fi
    exit 0
fi

LOGS=$(mktemp -d build/test-logs.XXXXXX)
export LOGS
trap 'rm -rf "$LOGS"' EXIT
suites=$(find grader -path '*/tests/*_test.sh' -o -path '*/tests/*_test.c' | grep -F -- "$1" | sort) ||
    true
[ -n "$suites" ] || { echo "No suite's name contains '$1'." >&2 && exit 2; }
# The longest files go first, so that no core is left alone with a long suite at the end.
echo "$suites" | xargs ls -S | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0" --suite

count() { cat "$LOGS"/* | grep -c "^$1 " || true; }
failed=$(count FAIL)
skipped=$(count skip)
[ "$(count slow)" = 0 ] || echo 'The slow tests are left for make test FULL=1'
[ "$skipped" = 0 ] || echo "$skipped skipped, for the reasons above"
echo "$(count ok) passed, $failed failed"
# A run in which no test ran proves nothing.
[ "$failed" = 0 ] && [ "$(count ok)" != 0 ]
