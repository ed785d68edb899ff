#!/bin/sh
# `make hint`: which ladder it climbs, and how it remembers.
# shellcheck disable=SC2016 # The backticks are Markdown's.
. grader/tests/lib.sh
STAGE=tromino/2-quadrants
HINTS=lessons/$STAGE.hints.md
PROGRESS=.course/progress.json

# Usage: ladder TITLE TESTS WORD
ladder() {
    printf '\n## Ladder: %s\n<!-- tests: %s -->\n' "$1" "$2"
    for rung in 1 2 3; do
        printf '\n### Hint %d: Title\n\nThe %s-%d.\n' "$rung" "$3" "$rung"
    done
}

course_with_ladders() {
    fresh_course
    {
        echo '# Hints: Quadrants'
        ladder 'The four squares' a_floor_is_cut_into_four_squares square
        ladder 'The whole program' judge whole
        ladder '`center_cell`, and the squares' 'each_quadrant_of_a_floor_has_its_center_cell
            a_square_elsewhere_has_its_center_cells' center
    } >$HINTS
}

# Checks which rungs the next hint shows. Usage: shows RUNGS [OPTION...]
shows() {
    rungs=$1
    shift
    exits 0 build/grader hint --stage=$STAGE "$@"
    same "$(sed -n 's/^ *The \([a-z]*-[0-9]\)\.$/\1/p' out | xargs)" "$rungs"
}

test_the_ladder_is_that_of_what_fails() {
    course_with_ladders
    shows square-1
    has out '2 The whole program'
    has out 'make hint STAGE=tromino/2 LADDER=2'
    solve $STAGE
    sed 's/middle.row - 1/middle.row - 2/' solutions/$STAGE/quadrants.c >exercises/$STAGE/quadrants.c
    shows center-1
    has out 'The four squares (1 of 3 open)'
    shows 'center-1 center-2'
    solve $STAGE
    shows whole-1
}

test_a_number_or_a_word_picks_a_ladder() {
    course_with_ladders
    exits 0 make -s hint STAGE=$STAGE LADDER=3
    has out center-1
    shows 'center-1 center-2' --ladder=CENTER
    shows 'center-1 center-2 center-3' --ladder=center_cell
    has out 'last hint'
    shows 'center-1 center-2 center-3' --ladder=3
    shows whole-1 --ladder=judge
    shows square-1 --ladder='four squares'
    cp $PROGRESS before
    for name in 0 4 99999999999999999999 circle '?' squares; do
        exits 2 build/grader hint --stage=$STAGE --ladder="$name"
        has err '2 The whole program'
    done
    has err 'several ladders'
    cmp before $PROGRESS
}

test_a_number_means_a_step_where_ladders_are_titled_by_step() {
    course_with_ladders
    {
        ladder 'Steps 1 and 5, the start' judge square
        ladder 'Step 3, more' '' whole
        ladder 'Step 2, less' '' center
    } >$HINTS
    shows center-1 --ladder=2
    has out 'B  Step 3, more'
    shows whole-1 --ladder=b
    shows square-1 --ladder=5
    exits 2 build/grader hint --stage=$STAGE --ladder=4
    has err 'one of these letters'
}

test_a_file_without_ladders_is_one_ladder_however_it_is_saved() {
    fresh_course
    printf '\357\273\277## Hint 1: A\r\n\r\nThe old-1.\r\n```\r\n## Hint 7\r\n```\r\n' >$HINTS
    printf '## Hint 2: B\r\n\r\nThe old-2.\r\n' >>$HINTS
    shows old-1
    has out 'hint 1 of 2'
    lacks out adder
    rm -rf build/cache
    shows 'old-1 old-2'
    has $PROGRESS "\"$STAGE\": 2"
}

test_hints_opened_in_format_1_stay_open_in_every_ladder() {
    course_with_ladders
    mkdir .course && cp "$ROOT/grader/tests/format1/progress.json" .course
    shows 'square-1 square-2' --ladder=1
    has out 'The whole program (1 of 3 open)'
    has $PROGRESS '"format": 2'
    has $PROGRESS '"turtle/1-walk": 2'
    shows 'center-1 center-2' --ladder=3
    shows 'square-1 square-2 square-3' --ladder=1
    echo "{\"format\": 1, \"hints\": {\"$STAGE\": 1e30}}" >$PROGRESS
    shows 'whole-1 whole-2 whole-3' --ladder=2
}

test_damaged_progress_is_set_aside_and_newer_progress_is_refused() {
    course_with_ladders
    mkdir .course && : >$PROGRESS
    shows square-1 --ladder=1
    is_empty "$(cat err)"
    for damaged in '{"format": 2, "hin' '[]' '{"format": 1}' '{"hints": {}}' '\0\0\0'; do
        printf %b "$damaged" | tee damaged >$PROGRESS
        shows square-1 --ladder=1
        has err 'is damaged'
        cmp damaged "$(sed -n 's/^It is kept as //p' err)"
    done
    echo '{"format": 3}' >$PROGRESS
    exits 2 build/grader hint --stage=$STAGE --ladder=1
    has err 'progress.json is in format 3'
    same "$(cat $PROGRESS)" '{"format": 3}'
}

run_tests
