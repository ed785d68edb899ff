#!/bin/sh
# The reference of tromino/5 as a user meets it, and what the report says beyond the first id.
. grader/tests/lib.sh

cc -O2 -o "$WORK/reference" solutions/tromino/5-judge/main.c
SAMPLE='2 2 3 3
2 1 0 3
4 1 1 5
4 4 5 5'

test_the_sample_is_printed_however_the_input_was_saved() {
    for input in '2 2 3\n' '2 2 3' '\0357\0273\02772 2 3\r\n' '\n2\t2\n3  \n\n'; do
        printf %b "$input" | exits 0 "$WORK/reference"
        same "$(cat out)" "$SAMPLE"
    done
}

# Usage: refuses INPUT WORDS
refuses() {
    printf %b "$1" | exits 1 "$WORK/reference"
    has err "$2"
    is_empty "$(cat out)"
}

test_bad_input_is_refused_with_its_cause() {
    refuses '0 1 1' 'k must be'
    refuses '9 1 1' 'k must be'
    refuses '4294967298 1 1' 'three small whole numbers'
    refuses '2 5 1' 'r must be'
    refuses '2 1 -1' 'c must be'
    refuses '' 'three small whole numbers'
    refuses '2 1 1.5' 'three small whole numbers'
    refuses '2 1 1 1' 'three small whole numbers'
    refuses '2\0000 \00001\0000' 'plain text'
}

test_the_lessons_fast_printer_prints_the_same_bytes() {
    (cd "$ROOT" && sh grader/tromino/tests/with_fast_printer.sh) >fast.c
    cc -O1 -o fast fast.c
    for input in '1 2 1' '2 2 3' '5 11 22' '6 64 1' '8 171 86'; do
        echo "$input" | exits 0 "$WORK/reference"
        echo "$input" | ./fast | cmp - out || fail "they differ on $input"
    done
    same "$(wc -c <out | xargs)" 359894
}

test_the_lessons_digits_are_those_of_printf() {
    cc -o digits "$ROOT/lessons/tromino/examples/digits.c"
    same "$(./digits | cksum)" "$(seq 65536 | paste -s -d ' ' - | cksum)"
}

test_the_usual_greedy_passes_three_tests_and_fails_the_fourth() {
    exits 1 "$ROOT/build/grader" judge --format=json \
        --file="$ROOT/grader/tromino/corpus/5-judge/greedy.usual.c"
    same "$(grep -o '"verdict": "[A-Z]*"' out | head -n 4 | cut -d '"' -f 4 | xargs)" 'AC AC AC WA'
    has out '"id": "greedy", "input": "2 1 1"'
}

test_each_of_several_slips_is_named() {
    sed 's/\[r - 1\]\[c - 1\] = -1/[r][c] = -1/; s/grid\[r - 1\]\[c - 1\] = 0/puts("Floor:")/; s/%d\\t/%4d/' \
        "$ROOT/grader/tromino/corpus/5-judge/correct.scan.c" >slips.c
    exits 1 "$ROOT/build/grader" judge --format=json --file="$PWD/slips.c"
    same "$(grep -o '"id": "[a-z-]*"' out | cut -d '"' -f 4 | xargs)" \
        'zero-based pillar-mark extra-text glued-numbers'
}

run_tests
