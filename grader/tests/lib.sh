# shellcheck shell=sh
# What every *_test.sh needs. A script sources this from the course's root, defines its tests
# as functions, and ends with `run_tests`. Each function named test_* runs in a subshell with
# `set -e`, in an empty folder of its own.
ROOT=$(pwd)
SUITE=$ROOT/$0
WORK=$(mktemp -d "${TMPDIR:-/tmp}/course-test.XXXXXX")
trap 'rm -rf "$WORK"' EXIT
trap 'exit 130' INT TERM
SKIP_STATUS=77
SLOW_STATUS=78

fail() {
    echo "$*"
    exit 1
}

# Ends a test that this machine cannot run. Usage: skip REASON
skip() {
    echo "$*"
    exit "$SKIP_STATUS"
}

# Leaves a test to `make test FULL=1`. Outside any test, it leaves the whole suite.
slow() {
    [ "${FULL:-}" != 1 ] || return 0
    [ -z "${RUNNING_TEST:-}" ] || exit "$SLOW_STATUS"
    echo "slow $0"
    exit 0
}

# Runs a command with its output in ./out and ./err, and fails on any other exit status.
# Usage: exits STATUS COMMAND...
exits() {
    wanted=$1
    shift
    "$@" >out 2>err && got=0 || got=$?
    [ "$got" = "$wanted" ] || fail "exit status $got, not $wanted: $* $(cat out err)"
}

# Usage: has FILE TEXT, lacks FILE TEXT. A line break in FILE counts as a space.
has() {
    holds "$@" || fail "$1 lacks '$2': $(head -n 60 "$1")"
}
lacks() {
    if holds "$@"; then fail "$1 has '$2': $(head -n 60 "$1")"; fi
}
holds() {
    if [ $# != 2 ] || [ -z "$2" ]; then fail "has and lacks take a file and one text, not: $*"; fi
    if [ ! -f "$1" ] || [ ! -r "$1" ]; then fail "there is no file $1 to look for '$2' in"; fi
    LC_ALL=C tr -s '\n ' '  ' <"$1" | LC_ALL=C grep -qF -- "$(printf %s "$2" | LC_ALL=C tr -s '\n ' '  ')"
}

# Usage: same ACTUAL EXPECTED
same() {
    [ "$1" = "$2" ] || fail "got '$1', not '$2'"
}

# Copies the course into the current folder, built, and with untouched skeletons whatever a
# student has done to the original.
fresh_course() {
    mkdir build
    for part in Makefile README.md LICENSE docs lessons exercises solutions grader; do
        cp -Rp "$ROOT/$part" .
    done
    cp "$ROOT"/build/warden "$ROOT"/build/grader "$ROOT"/build/grader-* build
    cp -R "$ROOT"/build/cache/compilers build/compilers 2>/dev/null &&
        mkdir build/cache && mv build/compilers build/cache
    build/grader-author generate --skeletons >/dev/null
    rm -rf .course
}

# Fills in stages of the current folder's course from the solutions. Usage: solve STAGE...
solve() {
    for stage; do cp "solutions/$stage"/* "exercises/$stage"; done
}

# Waits up to 20 seconds for a command to succeed. Usage: eventually COMMAND...
eventually() {
    for _ in $(seq 200); do
        if "$@" >/dev/null 2>&1; then return 0; fi
        sleep 0.1
    done
    fail "this never came true: $*"
}

# Prints each value of a key in a JSON report, on one line. Usage: values KEY FILE
values() {
    sed -n "s/^ *\"$1\": \"\{0,1\}\([^\",]*\).*/\1/p" "$2" | paste -s -d ' ' -
}

run_tests() {
    names=$(sed -n 's/^test_\([a-z0-9_]*\)().*/\1/p' "$SUITE")
    for name in $names; do
        mkdir "$WORK/$name"
        (
            set -eu
            RUNNING_TEST=$name
            cd "$WORK/$name"
            "test_$name"
        ) >"$WORK/$name.log" 2>&1
        case $? in
        0) echo "ok $name" ;;
        "$SLOW_STATUS") echo "slow $name" ;;
        "$SKIP_STATUS") echo "skip $name: $(tail -n 1 "$WORK/$name.log")" ;;
        *) sed 's/^/  /' "$WORK/$name.log" && echo "FAIL $name" ;;
        esac
    done
}
