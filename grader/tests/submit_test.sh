#!/bin/sh
# make submit, against what the class run then does with its archive.
. grader/tests/lib.sh
. grader/tests/handouts.sh

STAGE=tromino/2-quadrants
WORK_FOLDER=home/exercises/$STAGE

solved_handout() {
    fresh_course
    hand_out UNITS="${1:-tromino/2}"
    lend_programs
    cp solutions/$STAGE/* $WORK_FOLDER
}

# Usage: begin_with FILE LINE
begin_with() {
    { echo "$2" && cat "$1"; } >edited && mv edited "$1"
}

class_score() {
    mkdir -p in && cp home/build/submission.zip in/ann.zip
    exits 0 build/grader class --submissions=in --out=graded --stage=$STAGE --sandbox=off
    values score graded/results/ann.json | cut -d ' ' -f 1
}

test_headers_of_ones_own_count_at_home_and_in_class() {
    solved_handout
    begin_with $WORK_FOLDER/quadrants.c '#include "mine.h"'
    echo '#include "../../shared.h"' >$WORK_FOLDER/mine.h
    echo '#include "tromino/2-quadrants/../../more/last.h"' >home/exercises/shared.h
    mkdir home/exercises/more && echo '// Nothing.' >home/exercises/more/last.h
    exits 0 home/build/grader grade --strict
    exits 0 make -s -C home submit
    has out 'exercises/more/last.h'
    has out 'In all: 18 of 18 points'
    lacks out 'Before you hand it in'
    same "$(class_score)" 18
    has graded/results/ann.json '"submission_notes": []'
    unzip -q home/build/submission.zip -d uploaded
    exits 0 build/grader-class gradescope --stage=$STAGE --out=results.json uploaded
    same "$(values score results.json)" 18

    # Both caches see a change in the farthest header.
    echo '#error changed' >home/exercises/more/last.h
    exits 1 home/build/grader grade
    exits 0 make -s -C home submit
    has out 'In all: 0 of 18 points'
    same "$(class_score)" 0
}

test_a_changed_file_of_the_course_is_named_and_does_not_count() {
    solved_handout
    echo '#define MINE 1' >>$WORK_FOLDER/quadrants.h
    echo 'int mine = MINE;' >>$WORK_FOLDER/quadrants.c
    echo '// Changed.' | tee -a $WORK_FOLDER/test.c >>home/exercises/given/input.c
    sed 's/"points": 18/"points": 99/' home/exercises/course.json >edited
    mv edited home/exercises/course.json
    echo 'int extra;' >$WORK_FOLDER/extra.c
    exits 0 home/build/grader grade --strict
    exits 0 home/build/grader submit
    for changed in $STAGE/quadrants.h $STAGE/test.c given/input.c course.json; do
        has out "exercises/$changed is the course's, and has been changed"
    done
    has out 'extra.c is left out'
    has out 'It does not compile'
    has out 'In all: 0 of 18 points'
    same "$(class_score)" 0
}

test_what_reaches_outside_is_named_and_fails_as_in_class() {
    solved_handout
    echo '// Nothing.' >home/outside.h
    for path in "$PWD/home/outside.h" ../../../../../../outside.h; do
        cp solutions/$STAGE/* $WORK_FOLDER
        begin_with $WORK_FOLDER/quadrants.c "#include \"$path\""
        exits 0 home/build/grader grade --strict
        exits 0 home/build/grader submit
        has out 'quadrants.c:1 includes'
        has out 'In all: 0 of 18 points'
    done
    cp solutions/$STAGE/* $WORK_FOLDER
    begin_with $WORK_FOLDER/quadrants.c \
        "__attribute__((constructor)) static void load(void) { if (!fopen(\"$PWD/home/outside.h\", \"r\")) abort(); }"
    begin_with $WORK_FOLDER/quadrants.c '#include <stdio.h>
#include <stdlib.h>'
    exits 0 home/build/grader submit
    has out 'quadrants.c:3 uses a file at run time'
    has out 'In all: 0 of 18 points'
}

test_a_link_is_copied_and_a_huge_file_is_named() {
    solved_handout
    mv $WORK_FOLDER/quadrants.c elsewhere.c && ln -s "$PWD/elsewhere.c" $WORK_FOLDER/quadrants.c
    exits 0 home/build/grader submit
    has out 'quadrants.c is a link'
    has out 'In all: 18 of 18 points'
    dd if=/dev/zero bs=1024 count=1100 2>/dev/null | tr '\0' ' ' >>elsewhere.c
    exits 0 home/build/grader submit
    has out 'is larger than 1 MB'
    has out 'In all: 0 of 18 points'
    exits 2 home/build/grader submit --stage=nothing
    test ! -e home/build/submission.zip
}

test_an_unwritten_proof_is_mentioned_and_a_pdf_goes_in() {
    solved_handout tromino/4
    cp solutions/tromino/3-central-tromino/* home/exercises/tromino/3-central-tromino
    cp solutions/tromino/4-induction/*.c home/exercises/tromino/4-induction
    exits 0 home/build/grader grade --stage=tromino/4
    has out 'The written proof of tromino/4-induction is not started'
    lacks out 'All of this passes'
    exits 0 home/build/grader hint --stage=tromino/4
    has out 'of 4: The written proof'
    printf '%%PDF-1.4\n' >home/exercises/tromino/4-induction/proof.pdf
    exits 0 home/build/grader grade --stage=tromino/4
    has out 'All of this passes'
    exits 0 home/build/grader submit --stage=tromino/4
    has out 'An instructor marks its proof'
    unzip -l home/build/submission.zip >listing
    has listing exercises/tromino/4-induction/proof.pdf
}

test_a_handout_builds_the_command_with_libarchive_alone() {
    slow
    fresh_course
    hand_out UNITS=turtle/1
    exits 0 make -s -C home submit
    has out 'In all: 0 of 21 points'
    is_empty "$(grep -El 'csv\.h|md4c|utf8proc' -r home/grader --include='*.[ch]')"
}

run_tests
