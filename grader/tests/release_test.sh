#!/bin/sh
# The copies that are given away: the handout and the source archive.
. grader/tests/lib.sh

MAIN=exercises/tromino/5-judge/main.c

test_a_handout_of_one_unit_builds_and_teaches() {
    slow
    fresh_course
    solve tromino/5-judge
    exits 0 make -s handout UNITS=tromino
    mv build/handout copy && cd copy
    is_empty "$(find . -path '*turtle/*' -o -name solutions -o -name corpus -o -name '*.teaching.md')"
    exits 0 make -s grade FORMAT=json
    same "$(values status out)" 'not-started not-started not-started not-started not-started'
    cp "$ROOT/grader/tromino/corpus/5-judge/greedy.usual.c" $MAIN
    exits 2 make -s grade
    has out 'Likely mistake: greedy'
    exits 0 make -s hint
    has out 'Hint 1'
    exits 0 make -s reset
    exits 0 make -s grade
    for command in solution test handout 'grade FROM=solutions'; do
        # shellcheck disable=SC2086 # A command may be two words.
        exits 2 make -s $command
        grep -Eq 'has (none|no solutions)' err || fail "$command: $(cat err)"
    done
}

test_a_handout_refuses_to_give_an_answer_away() {
    fresh_course
    exits 0 make -s handout
    build/grader solution --stage=tromino/5 --yes | sed 's/^ */ /' >lessons/tromino/spare.md
    exits 2 make -s handout
    has err 'lessons/tromino/spare.md repeats a passage of solutions/tromino/'
    if [ -e build/handout ] || [ -e build/handout.zip ]; then fail 'a handout is left'; fi
}

test_the_source_archive_is_the_whole_untouched_course() {
    fresh_course
    mkdir pristine && cp -R exercises pristine
    solve tromino/5-judge
    exits 0 make -s dist
    tar -xzf build/dist/*.tar.gz
    for part in Makefile README.md LICENSE docs lessons solutions grader; do
        diff -r -x '*~' $part tromino-course/$part
    done
    diff -r -x '*~' -x '*.o' -x '*.out' -x '*.swp' pristine/exercises tromino-course/exercises
}

run_tests
