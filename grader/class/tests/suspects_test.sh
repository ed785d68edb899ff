#!/bin/sh
# The search for suspects that follows a class's gradebook.
. grader/class/tests/lib.sh

test_suspects_come_after_the_grades_and_only_the_instructor_sees_the_edit() {
    slow
    needs_sandbox
    program '' | sed 's/r - 1, c - 1/r - 1, c - 2/' | hand_in ann
    program '' | hand_in bob
    printf 'name\nann\nbob\n' >roster.csv
    grade_class --roster=roster.csv
    lacks graded/feedback/ann.html 'The fault'
    cp graded/gradebook.csv before.csv

    grade_class --roster=roster.csv --locate=on
    has out '0 graded, 2 unchanged'
    has err '[1/1] ann: searched'
    same "$(cat graded/gradebook.csv)" "$(cat before.csv)"
    has graded/feedback/ann.html 'main.c:28'
    has graded/feedback/ann.html 'r - 1, c - 2'
    lacks graded/feedback/ann.html 'r - 1, c - 1'
    lacks graded/feedback/bob.html 'The fault'
    has graded/index.html 'r - 1, c - 1'

    grade_class --locate=on
    lacks err searched
    has graded/index.html 'r - 1, c - 1'
}

run_tests
