#!/bin/sh
# Judging a program on a folder of tests.
. grader/tests/lib.sh

# Writes a file from a printf pattern. Usage: put PATH PATTERN
put() {
    mkdir -p "$(dirname "$1")"
    # shellcheck disable=SC2059
    printf "$2" >"$1"
}

# Writes a program that combines the numbers of its input. Usage: program FILE STATEMENT
program() {
    cat >"$1" <<END
#include <stdio.h>
int main(void)
{
    int sum = 0, n, kept[4];
    while (scanf("%d", &n) == 1)
        $2;
    if (sum > 0)
        printf("%d\\n", sum);
    return 0;
}
END
}

# Usage: judged STATUS [OPTION...]
judged() {
    status=$1
    shift
    exits "$status" "$ROOT/build/grader" judge --file=sum.c --tests=t "$@"
}

test_a_folder_as_teachers_have_it() {
    program sum.c 'sum += n'
    put t/secret/10.in '5 7'
    put t/secret/10.out '12'
    put t/secret/2.in '\357\273\2771\r\n2\r\n'
    put t/secret/2.ans '\357\273\2773\r\n'
    put t/secret/2.out 'left by some run\n'
    put 't/sample/no numbers.IN' ''
    put 't/sample/no numbers.OUT' ''
    put t/03 '4\n'
    put t/03.a '4\n'
    for stray in README notes.txt a.out lib.a .hidden.in __MACOSX/1.in lost.ans; do put "t/$stray" x; done
    ln -s 03 t/4.in && ln -s 03.a t/4.out && ln -s .. t/secret/up
    judged 0 --format=json --compare=exact
    same "$(values name out)" '03 4 sample/no numbers secret/2 secret/10'
    same "$(values score out)" '5 5'
    has out 't/lost.ans has no input'
}

test_the_report_shows_the_first_difference_and_a_command_that_works() {
    fresh_course
    program sum.c 'sum = n'
    put 'my tests/1.in' '3\n' && put 'my tests/1.out' '3\n'
    put 'my tests/2.in' '1 2' && put 'my tests/2.out' '3\n'
    for input in '1 2' '\357\273\2771\r\n2\r\n'; do
        put 'my tests/2.in' "$input"
        exits 1 build/grader judge --file=sum.c --tests='my tests'
        has out 'passes 1 of 2 tests'
        has out 'Wrong answer on test 2'
        has out 'Line 1 of the output has "2" where "3" is due. Expected: "3" Got: "2"'
        lacks out tromino
        same "$(sh -c "$(sed -n 's/.*Try it: *//p' out)")" 2
    done
    exits 2 make -s judge FILE=sum.c 'TESTS=my tests' COMPARE=1e-6 TIME_MS=500 FORMAT=json
    same "$(values score out)" '1 1'
}

test_sanitizers_watch_a_folders_tests() {
    needs_sanitizers
    program sum.c 'sum += kept[n] = n'
    put t/1.in 4 && put t/1.out 4
    judged 1 --locate=on --format=junit
    has out 'type="RE"'
    has out 'sum.c:6'
}

test_a_reference_supplies_only_missing_answers() {
    program sum.c 'sum = n'
    program right.c 'sum += n'
    put t/1.in '1 2\n' && put t/2.in '4 5\n' && put t/2.out '5\n'
    judged 1 --reference=right.c --format=json
    same "$(values verdict out)" 'WA AC WA'
    has out 'contradicts the stored answer of test 2'
    program right.c 'return 3'
    judged 2 --reference=right.c
    has err 'the reference right.c fails on test 1. The program ends with status 3'
    program right.c 'sum +='
    judged 2 --reference=right.c
    has err 'the reference right.c does not compile'
}

test_limits_can_be_set() {
    program sum.c 'for (volatile long i = 0; i < 4000000000; i++) sum = n'
    put t/1.in 1 && put t/1.out 1
    judged 1 --time-ms=30
    has out 'still computing after 30 ms'
}

# Usage: refused MESSAGE [OPTION...]
refused() {
    message=$1
    shift
    judged 2 "$@"
    has err "$message"
}

test_what_cannot_be_judged_is_refused() {
    program sum.c 'sum += n'
    refused 'there is no folder t'
    put t/README x
    refused 't holds no tests'
    put t/7.in 1
    refused 't/7.in has no answer. Put 7.out or 7.ans beside it'
    put t/7.out '\377\3761\000'
    refused 't/7.out is UTF-16'
    for comparison in near -1e-6 1e-6x nan 5 ''; do
        refused 'COMPARE must be' --compare="$comparison"
    done
    refused 'TIME_MS must be' --time-ms=2s
    refused 'MEMORY_MB must be' --memory-mb=0
    refused 'either STAGE or TESTS' --stage=turtle/1
    dd if=/dev/null of=t/7.out bs=1048576 seek=17 2>/dev/null
    refused 'over the limit of 16 MB'
    for number in $(seq 1001); do : >"t/$number.in"; done
    refused '1001 tests, and the limit is 1000'
}

run_tests
