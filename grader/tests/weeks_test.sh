#!/bin/sh
# One handout unzipped over another, and handouts of any stages.
. grader/tests/lib.sh
. grader/tests/handouts.sh

MAIN=exercises/tromino/5-judge/main.c
PROOF=tromino/4-induction/proof.md

test_the_first_make_lays_out_what_the_zip_lacks() {
    fresh_course
    hand_out UNITS=tromino
    test ! -e home/$MAIN
    test ! -e home/exercises/$PROOF
    exits 0 make -s -C home
    has err 'New files for you to fill in, under exercises/: 9.'
    diff -r -x build build/handout home
    same "$(cd home/docs && echo *)" 'commands.md platforms.md settings students.md tromino.md'
    lacks home/docs/tromino.md 'How the detectors work'
    exits 0 make -s -C home
    is_empty "$(cat err)"
}

test_a_changed_skeleton_is_renewed_or_announced_once() {
    fresh_course
    hand_out UNITS=tromino
    exits 0 make -s -C home
    echo '// mine' >>home/$MAIN
    cp home/$MAIN mine.c
    printf '\357\273\277' >saved && sed 's/$/\r/' home/exercises/$PROOF >>saved
    mv saved home/exercises/$PROOF
    echo '// A correction.' >>solutions/tromino/5-judge/main.c
    echo 'A correction.' >>solutions/$PROOF
    hand_out UNITS=tromino
    exits 0 make -s -C home
    has err "The skeleton of $MAIN has changed"
    lacks err proof.md
    cmp mine.c home/$MAIN
    has home/exercises/$PROOF 'A correction.'
    (cd home && sh -c "$(sed -n 's/.*What changed: //p' ../err)") >changes || true
    has changes '+// A correction.'
    exits 0 make -s -C home clean
    is_empty "$(cat err)"
    hand_out UNITS=tromino
    exits 0 make -s -C home
    is_empty "$(cat err)"
}

test_earlier_weeks_stay_gradable() {
    fresh_course
    hand_out UNITS=tromino/3
    exits 0 make -s -C home
    cp solutions/tromino/2-quadrants/* home/exercises/tromino/2-quadrants
    hand_out UNITS=tromino/5
    hand_out UNITS=turtle/1
    lend_programs
    exits 0 home/build/grader stages
    same "$(cut -f 1 out | xargs)" \
        'tromino/2-quadrants tromino/3-central-tromino tromino/5-judge turtle/1-walk'
    exits 0 home/build/grader grade --stage=tromino/2 --strict
}

test_a_report_cites_no_lesson_that_is_left_out() {
    fresh_course
    hand_out UNITS=tromino/5
    lend_programs
    cp grader/tromino/corpus/5-judge/greedy.usual.c home/$MAIN
    exits 1 build/grader judge --file=home/$MAIN
    has out 'Read on: lessons/tromino/1-by-hand.md'
    exits 1 home/build/grader judge --file=home/$MAIN
    has out 'Likely mistake: greedy'
    lacks out 1-by-hand
}

test_an_older_version_leaves_nothing_that_breaks_the_build() {
    fresh_course
    # As the first handouts were: no lists of files, and sources in other places.
    mkdir -p home/grader/engine home/grader/cover/cases home/build/obj home/docs
    for stale in engine/moved.c cover/old.c cover/cases/old.json; do
        echo '#error stale' >home/grader/$stale
    done
    for folder in exercises grader/skeletons; do
        mkdir -p home/$folder/cover/1-model home/$folder/tromino/5-judge
        echo 'old' | tee home/$folder/cover/1-model/model.c >home/$folder/tromino/5-judge/main.c
    done
    echo 'mine' >home/exercises/cover/1-model/model.c
    touch home/build/grader home/build/obj/old.d home/docs/measurements.md
    hand_out UNITS=tromino/5
    exits 0 make -s -C home
    has err 'cannot grade: cover/1-model'
    has home/exercises/cover/1-model/model.c mine
    cmp exercises/tromino/5-judge/main.c home/$MAIN
    for gone in grader/engine/moved.c grader/cover build/grader build/obj docs/measurements.md; do
        test ! -e home/$gone
    done
    has home/.course/backups/*/grader/engine/moved.c stale
}

test_a_unit_that_a_new_engine_cannot_build_steps_aside() {
    slow
    fresh_course
    hand_out UNITS=turtle/1
    exits 0 make -s -C home
    echo '// A correction.' >>grader/unit/problem.h
    hand_out UNITS=tromino/5
    exits 0 make -s -C home
    test -f home/grader/stages/turtle/1-walk.json
    echo 'void old(void) { gone_from_the_engine(); }' >>home/grader/turtle/walker.c
    echo '// Another.' >>grader/unit/problem.h
    hand_out UNITS=tromino/5
    exits 0 make -s -C home
    has err 'cannot grade: turtle/1-walk'
    test ! -e home/grader/turtle
}

test_a_manifest_may_drop_any_stage_and_name_the_course() {
    fresh_course
    solve tromino/1-by-hand tromino/2-quadrants
    cat >exercises/course.json <<'END'
{"format": 1, "title": "CS 101 <Fall>", "units": [{"id": "tromino", "title": "Floors", "stages": [
  {"id": "tromino/3-central-tromino", "title": "Center", "problem": "tromino-center", "points": 19,
   "edit": ["center.c"], "uses": ["tromino/2-quadrants"], "time_ms": 1000, "memory_mb": 256,
   "cases": "grader/tromino/cases/center.json"}]}]}
END
    hand_out
    has err 'tromino/2-quadrants goes in too, unsolved'
    same "$(head -n 1 home/README.md)" '# CS 101 \<Fall>'
    is_empty "$(find home -path '*1-by-hand*' -o -path '*5-judge*' -o -name turtle -o -name 'cover*')"
    lacks home/lessons/welcome.md 1-by-hand.md
    lend_programs
    exits 0 home/build/grader grade --format=json
    same "$(values status out)" 'not-started not-started'
    same "$(values max_score out)" '19 0 19'
    cp solutions/tromino/2-quadrants/* home/exercises/tromino/2-quadrants
    cp solutions/tromino/3-central-tromino/* home/exercises/tromino/3-central-tromino
    exits 0 home/build/grader grade --strict
}

run_tests
