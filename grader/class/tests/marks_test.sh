#!/bin/sh
# Marks for proofs: their scale, several markers, and proofs that change.
. grader/class/tests/lib.sh
STAGE=tromino/4-induction

# Hands in a proof alone, as a result file. Usage: proves NAME TEXT [MOODLE_ID]
proves() {
    mkdir -p results
    stem=$1${3:+ ($3)}
    cat >"results/$stem.json" <<END
{"format": 1, "student": "$1", "stem": "$stem", "lms": "${3:+moodle}", "lms_id": "${3:-}",
 "stages": [{"id": "$STAGE", "status": "failed", "score": 0, "max_score": 17, "proof": "$2"}]}
END
}

merge() {
    exits 0 "$GRADER" merge --out=graded results "$@"
}

# Usage: marks FILE ROW...
marks() {
    mkdir -p graded
    file=graded/$1
    shift
    printf '%s\n' 'student,stage,mark,out of,comment' "$@" >"$file"
}

test_a_mark_is_scaled_by_what_it_is_out_of() {
    proves ann Clearly.
    marks marks.csv "ann,$STAGE,8,10,"
    merge
    same "$(total ann)" 4.8
    for numbers in 5,4 1,0 1,ten; do
        marks marks.csv "ann,$STAGE,$numbers,"
        exits 2 "$GRADER" merge --out=graded results
        has err 'marks.csv, line 2'
    done
}

test_a_mark_lapses_when_its_proof_changes() {
    proves ann Clearly.
    merge
    marks marks.csv "ann,$STAGE,4,6,Thin"
    merge
    proves ann 'By induction.'
    merge
    merge
    has out 'has lapsed'
    same "$(total ann) $(grep -c ann graded/marks.csv)" '0 2'
    lacks graded/feedback/ann.html Thin
    sed -i 's/,,6,$/,4,6,/' graded/marks.csv
    merge
    lacks out 'has lapsed'
    same "$(total ann)" 4
}

test_a_mark_is_for_the_proof_that_was_shown() {
    proves ann Clearly.
    merge
    marks marks.csv "ann,$STAGE,6,6,"
    proves ann Swapped.
    merge
    same "$(total ann)" 0
}

test_a_namesake_neither_takes_a_mark_nor_undoes_it() {
    proves 'Sam Lee' One. 7
    merge
    sed -i 's/,,6,$/,5,6,/' graded/marks.csv
    proves 'Sam Lee' Other. 8
    merge
    same "$(total 'Sam Lee (7)') $(total 'Sam Lee (8)')" '5 0'
    rm 'results/Sam Lee (7).json'
    merge
    same "$(total 'Sam Lee')" 0
}

test_markers_get_a_file_each_and_a_conflict_counts_for_nothing() {
    for name in ann bob; do proves $name Clearly.; done
    merge --markers=ada,max
    has graded/marks-ada.csv "ann,$STAGE"
    lacks graded/marks-ada.csv bob
    marks marks-ada.csv "ann,$STAGE,3,6," "bob,$STAGE,2,6,"
    marks marks-max.csv "ann,$STAGE,1,2," "bob,$STAGE,5,6,"
    merge --markers=ada,max
    has out 'marks-ada.csv, line 3 gives 2, and graded/marks-max.csv, line 3 gives 5'
    same "$(total ann) $(total bob)" '3 0'
}

test_blind_marking_shows_no_name() {
    proves zelda Clearly.
    merge --blind=on
    is_empty "$(grep -rl zelda graded/marks.csv graded/marking)"
    has "graded/marking/$(sed -n '2s/,.*//p' graded/marks.csv).html" Clearly.
    sed -i 's/,,6,$/,5,6,/' graded/marks.csv
    merge --blind=on
    same "$(total zelda)" 5
}

test_a_proof_may_be_a_pdf_and_other_encodings_are_named() {
    mkdir -p in/ann in/bob
    { echo '%PDF-1.4' && head -c 2000000 /dev/zero; } >in/ann/proof.pdf
    printf 'Par r\351currence.\n' >in/bob/proof.md
    marks marks.csv "ann,$STAGE,6,6,"
    grade_class --sandbox=off
    has out 'proof.md is not UTF-8'
    lacks out 'ann: tromino/4-induction/proof.md is missing'
    same "$(total ann)" 6
    cmp in/ann/proof.pdf graded/results/ann.*.pdf
    echo more >>in/ann/proof.pdf
    grade_class --sandbox=off
    has out 'has lapsed'
}

run_tests
