#!/bin/sh
# Causes that belong to no puzzle: warnings, stray bytes, and input taken from the command line.
. grader/tests/judging.sh

CORPUS=$ROOT/grader/tromino/corpus/5-judge

judge_slip() {
    cp "$CORPUS"/*."$1".c main.c
    shift
    exits 1 "$ROOT/build/grader" judge --file=main.c --format=json "$@"
}

explains_warnings() {
    judge_slip search-ends-at-side --cc="$1"
    has out 'A possible cause, at main.c:20: `b'
    has out 'may be read before it is set'
    lacks out conditional-uninitialized
    judge_slip wide-conversions --cc="$1"
    has out 'A possible cause, at main.c:35: a conversion in the format'
}

test_warnings_are_explained_beside_the_failure() {
    explains_warnings cc
    needs_sanitizers
    lacks out MLE
}

test_clang_gets_the_same_explanations() {
    slow
    command -v clang >/dev/null || skip 'clang is not installed'
    explains_warnings clang
}

test_an_assignment_in_a_condition_is_explained_and_gets_no_name() {
    slow
    cp -R "$ROOT/solutions" work
    cp "$ROOT"/grader/cover/corpus/6-sudoku/*.assignment-in-condition.c work/cover/6-sudoku/sudoku.c
    exits 1 "$ROOT/build/grader" grade --stage=cover/6 --from=work --format=json
    has out 'at sudoku.c:53: a condition has'
    lacks out first-solution-only
}

test_a_stray_zero_byte_is_found_by_its_line() {
    printf 'int main(void)\r\n{\r\n\000    return 0;\r\n}\r\n' >main.c
    exits 1 "$ROOT/build/grader" judge --file=main.c --format=json
    has out 'stray NUL byte on line 3'
    echo 'int main(void) { return 0; }' | iconv -f UTF-8 -t UTF-16 >main.c
    exits 1 "$ROOT/build/grader" judge --file=main.c --format=json
    has out 'is UTF-16'
}

test_a_usage_line_is_quoted() {
    judge_slip arguments-status-1
    has out reads-arguments
    has out 'usage: pave K ROW COLUMN'
}

test_arguments_are_named_in_any_exercise_even_after_a_crash() {
    mkdir tests
    echo '2 3' >tests/1.in
    echo 5 >tests/1.out
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **v) {\n%s\n}\n' \
        'printf("%d\n", atoi(v[1]) + atoi(v[2])); return n < 0;' >main.c
    exits 1 "$ROOT/build/grader" judge --file=main.c --tests=tests --format=json
    has out reads-arguments
    printf '#include <stdio.h>\nint main(int n, char **v) { puts("4"); return !v[n - 1]; }\n' >main.c
    exits 1 "$ROOT/build/grader" judge --file=main.c --tests=tests --format=json
    lacks out reads-arguments
}

test_a_tile_of_zeros_is_shown_on_the_smallest_floor() {
    slow
    judge_slip zero-tile-not-smallest
    has out '"1 1 1"'
    lacks out '"2 2 3"'
}

run_tests
