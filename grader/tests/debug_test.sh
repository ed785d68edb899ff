#!/bin/sh
# make debug stops where the report points, and an editor finds every header.
. grader/tests/judging.sh

# Usage: debugs COMMANDS OPTION...
debugs() {
    command -v gdb >/dev/null || skip 'gdb is not installed'
    gdb -batch -ex run true 2>&1 | grep -q 'exited normally' || skip 'gdb cannot run programs here'
    printf '%b\n' "$1" >commands
    shift
    exits 0 "$ROOT/build/grader" debug "$@" <commands
}

test_a_crash_is_stopped_in_the_students_function_with_its_input_read() {
    mkdir 'my work'
    cat >'my work/a b.c' <<'END'
#include <stdio.h>
static int at(int *cells, int side)
{
    return cells[side];
}
int main(void)
{
    int k, r, c;
    return scanf("%d %d %d", &k, &r, &c) != 3 || at(NULL, 1 << k);
}
END
    needs_sanitizers
    debugs 'print side + 40' --file='my work/a b.c' --locate=off
    has out 'at a b.c:4'
    has out 'return cells[side];'
    has out '= 42'
}

test_a_failing_cunit_test_is_stopped_at_the_suspect() {
    cp -R "$ROOT/solutions" work
    file=tromino/2-quadrants/quadrants.c
    sed 's|square.side / 2};|square.side / 2 + (square.corner.row == 20)};|' "$ROOT/solutions/$file" >work/$file
    debugs 'backtrace' --from=work --stage=tromino/2 --locate=on
    has out "at quadrants.c:$(grep -n 'row == 20' work/$file | cut -d : -f 1)"
    has out 'row == 20)};'
    has out 'test.c:'
}

test_with_no_suspect_it_stops_as_the_students_code_begins() {
    printf '#include <stdio.h>\nint main(void)\n{\n    puts("0");\n}\n' >main.c
    debugs 'next' --file=main.c --locate=off
    has out 'main () at main.c:4'
}

test_without_a_failure_to_run_it_says_so() {
    debugs '' --from=solutions --stage=tromino/2
    has out 'There is no failure to debug'
    echo 'int main(void) { return 0 }' >main.c
    exits 1 "$ROOT/build/grader" debug --file=main.c
    has out 'main.c:1:'
}

test_clangd_finds_every_header() {
    slow
    command -v clangd >/dev/null || skip 'clangd is not installed'
    fresh_course
    build/grader-author handout >/dev/null
    for file in exercises/*/*/*.[ch] exercises/given/*.[ch] build/handout/exercises/*/1-*/*.c; do
        clangd --check="$file" --check-lines=1 >out 2>&1 || true
        has out 'All checks completed, 0 errors'
    done
}

run_tests
