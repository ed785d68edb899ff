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
# A test that needs suspects asks for them, with --locate=on.
export COURSE_LOCATE=off

# The cause goes to a file, so it also counts from inside a pipe, a condition or $(...).
fail() {
    if [ -n "${RUNNING_TEST:-}" ]; then echo "$*" >>"$WORK/$RUNNING_TEST.failed"; else echo "$*"; fi
    exit 1
}

# Every assertion calls this. A test that makes none, as in a loop over nothing, fails.
count_assertion() {
    : >"$WORK/${RUNNING_TEST:-}.asserted"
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
    count_assertion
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
    count_assertion
    if [ $# != 2 ] || [ -z "$2" ]; then fail "has and lacks take a file and one text, not: $*"; fi
    if [ ! -f "$1" ] || [ ! -r "$1" ]; then fail "there is no file $1 to look for '$2' in"; fi
    LC_ALL=C tr -s '\n ' '  ' <"$1" | LC_ALL=C grep -qF -- "$(printf %s "$2" | LC_ALL=C tr -s '\n ' '  ')"
}

# Two commands that both broke print the same, so nothing is never the same as nothing.
# Usage: same ACTUAL EXPECTED, is_empty ACTUAL
same() {
    count_assertion
    [ $# = 2 ] || fail "same takes two texts, not: $*"
    [ "$1" = "$2" ] || fail "got '$1', not '$2'"
    case $1 in *[!\ ]*) ;; *) fail 'both sides of same are blank; if that is meant, use is_empty' ;; esac
}
is_empty() {
    count_assertion
    [ -z "$*" ] || fail "got '$*', not nothing"
}

# These ask the compiler, so that a fault of the grader is not taken for a reason to skip.
needs_sanitizers() {
    sanitized 'int main(void) { return 0; }' || skip 'sanitizers do not work here'
}
needs_leak_reports() {
    needs_sanitizers
    ASAN_OPTIONS=detect_leaks=1 sanitized '#include <stdlib.h>
int main(void) { for (int i = 0; i < 9; i++) { void *volatile p = malloc(9); (void)p; } }' || true
    grep -q 'detected memory leaks' "$WORK/sanitized.log" || skip 'leaks are not found here'
}
sanitized() {
    echo "$1" >"$WORK/sanitized.c"
    { cc -fsanitize=address,undefined -o "$WORK/sanitized" "$WORK/sanitized.c" &&
        env "ASAN_OPTIONS=${ASAN_OPTIONS:-detect_leaks=0}" "$WORK/sanitized"; } >"$WORK/sanitized.log" 2>&1
}

# Prints the id of every stage.
all_stages() {
    "$ROOT/build/grader" stages | cut -f 1 | grep . || fail 'the course has no stages'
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
    count_assertion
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

# Fails a test that ended well for a bad reason. Usage: audit NAME
audit() {
    # The status of $(cat missing) or of a pipe's first command is lost, but not its complaint.
    if grep -Eq 'No such file|: (command )?not found' "$WORK/$1.log"; then
        echo 'A command above did not find what it needs.' >"$WORK/$1.failed"
    elif [ ! -e "$WORK/$1.asserted" ]; then
        echo 'The test asserts nothing.' >"$WORK/$1.failed"
    fi
    [ ! -e "$WORK/$1.failed" ]
}

run_tests() {
    names=$(sed -n 's/^ *test_\([A-Za-z0-9_]*\) *().*/\1/p' "$SUITE")
    for name in $names; do
        mkdir "$WORK/$name" 2>/dev/null || { echo "FAIL $name is defined twice" && continue; }
        (
            set -eu
            RUNNING_TEST=$name
            cd "$WORK/$name"
            "test_$name"
        ) >"$WORK/$name.log" 2>&1
        ending=$?
        if [ -e "$WORK/$name.failed" ] || { [ $ending = 0 ] && ! audit "$name"; }; then ending=1; fi
        case $ending in
        0) echo "ok $name" ;;
        "$SLOW_STATUS") echo "slow $name" ;;
        "$SKIP_STATUS") echo "skip $name: $(tail -n 1 "$WORK/$name.log")" ;;
        *)
            touch "$WORK/$name.failed"
            awk '{ print "  " $0 }' "$WORK/$name.log" "$WORK/$name.failed"
            echo "FAIL $name"
            ;;
        esac
    done
}
