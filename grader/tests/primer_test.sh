#!/bin/sh
# The primer shortens a sanitizer's report, so the check of transcripts cannot follow it.
. grader/tests/lib.sh

test_the_primers_report_names_the_right_lines() {
    cp "$ROOT/lessons/examples/overflow.c" .
    cc -g -fsanitize=address,undefined -o overflow overflow.c 2>err ||
        skip 'sanitizers do not work here'
    echo 5 | exits 1 ./overflow
    has err 'heap-buffer-overflow'
    has err '20-byte region'
    grep -o 'overflow\.c:[0-9]*' "$ROOT/lessons/primer.md" >places
    same "$(grep -c . places)" 3
    while read -r place; do has err "$place"; done <places
}

run_tests
