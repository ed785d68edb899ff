#!/bin/sh
# From submissions to a gradebook.
. grader/class/tests/lib.sh

test_a_class_is_graded_and_its_mistakes_are_shown() {
    needs_sandbox
    program '' | hand_in '=1+1'
    program '' | sed 's/r - 1, c - 1/c - 1, r - 1/' | hand_in '<b>Zoë & co'
    mkdir in/idle
    echo 'not an archive' >in/broken.zip
    echo notes >in/notes.txt
    grade_class
    same "$(head -n 1 graded/gradebook.csv)" "student,$STAGE,total"
    same "$(total "'=1+1") $(total idle) $(total broken)" '12 0 0'
    has graded/results/idle.json '"status": "not-started"'
    has out 'broken: broken.zip was not read'
    has out 'notes.txt is not a folder'
    has out 'only the public ones'
    has graded/index.html '<strong>row-col-swapped</strong>'
    has graded/index.html '<strong>1</strong></td><td class="words">WA on test 01 (1)'
    has graded/index.html 'href="review/%3Cb%3EZo%C3%AB%20%26%20co.html">&lt;b&gt;Zoë &amp; co'
    has 'graded/feedback/<b>Zoë & co.html' '<svg'
    lacks 'graded/feedback/<b>Zoë & co.html' '<b>'
}

test_a_rerun_grades_only_what_changed() {
    needs_sandbox
    echo 'does not compile' | hand_in ann
    echo 'nor does this' | hand_in bob
    grade_class
    echo '/* Not the instructor'\''s. */' >"in/ann/exercises/$STAGE/test.c"
    grade_class
    has out '0 graded, 2 unchanged'
    program '' | hand_in bob
    grade_class
    has out '1 graded, 1 unchanged'
    same "$(total bob)" 12
    printf '{"format": 1, "stu' >graded/results/ann.json
    grade_class
    has out '1 graded, 1 unchanged'
}

test_a_killed_run_goes_on_where_it_stopped() {
    needs_sandbox
    echo 'does not compile' | hand_in ann
    program 'usleep(300000);' | hand_in bob
    "$GRADER" class --submissions=in --out=graded --stage=$STAGE --jobs=1 >first 2>&1 &
    eventually test -e graded/results/ann.json
    kill -9 $!
    wait $! || true
    grade_class
    has out '1 graded, 1 unchanged'
    same "$(total bob)" 12
}

test_hard_coded_answers_earn_nothing_on_private_tests() {
    needs_sandbox
    program '' | hand_in honest
    program '' | sed 's/tile(0, 0, 1 << k, r - 1, c - 1)/k = 2, tile(0, 0, 4, 1, 2)/' | hand_in rote
    mkdir -p private/tromino
    echo '[{"input": "5 19 23"}, {"input": "3 7 2"}]' >"private/$STAGE.json"
    grade_class --private=private --public=off
    same "$(total honest) $(total rote)" '12 0'
    lacks graded/feedback/rote.html '5 19 23'
    lacks graded/results/rote.json '5 19 23'
    rm -r in/honest
    grade_class --private=private
    has graded/results/rote.json '"name": "private-02"'
    same "$(first_verdict rote)" AC
    grade_class --seed=spring
    same "$(total rote)" 0
    grade_class --seed=spring
    has out '0 graded, 1 unchanged'
    lacks out 'only the public ones'
}

test_faulty_private_tests_stop_the_run() {
    mkdir -p in/ann private/tromino
    echo '[{"input": "9 1 1"}]' >private/tromino/5.json
    exits 2 "$GRADER" class --submissions=in --out=graded --private=private
    has err 'is not named after a stage'
    mv private/tromino/5.json "private/$STAGE.json"
    exits 2 "$GRADER" class --submissions=in --out=graded --private=private --stage=$STAGE
    has err "$STAGE.json"
}

test_a_proof_is_shown_beside_its_rubric_and_its_mark_counts() {
    needs_sandbox
    mkdir -p in/ann/tromino/4-induction
    echo 'By induction, since k < k + 1.' >in/ann/tromino/4-induction/proof.md
    STAGE=tromino/4-induction
    grade_class
    has graded/feedback/ann.html 'By induction, since k &lt; k + 1.'
    has graded/feedback/ann.html '<h4>Rubric</h4>'
    sed "s|^ann,$STAGE,|&2.5|" graded/marks.csv >filled
    mv filled graded/marks.csv
    grade_class
    has out '0 graded, 1 unchanged'
    same "$(total ann)" 2.5
}

test_a_proof_is_read_however_it_is_saved() {
    slow
    needs_sandbox
    STAGE=tromino/4-induction
    mkdir -p in/ann in/Bob in/cy
    printf 'Take k \342\211\245 1.\r\n' | iconv -f UTF-8 -t UTF-16 >in/ann/proof.md
    printf 'PK\003\004\000' >in/cy/proof.md
    # The skeleton, with one more line feed at its end.
    sed -e '/solution: begin/,/solution: end/{/<!-- stub:/!d;}' \
        -e 's/<!-- stub: *\(.*\) -->/\1/' "$ROOT/solutions/$STAGE/proof.md" >in/Bob/proof.md
    echo >>in/Bob/proof.md
    grade_class
    has graded/feedback/ann.html '<p>Take k ≥ 1.</p>'
    has graded/feedback/cy.html 'not plain text'
    lacks graded/marks.csv Bob
    same "$(cut -d , -f 1 graded/gradebook.csv | paste -s -d ' ' -)" 'student ann Bob cy'
}

test_a_fault_of_the_grader_is_no_grade_and_is_tried_again() {
    mkdir in
    program '' | hand_in ann
    echo 'fatal' | hand_in bob
    # This compiler kills the warden that watches it, which no program can do in the sandbox.
    cat >cc <<'END'
#!/bin/sh
for word; do
    case $word in *.c) if grep -qsx fatal "$word"; then kill -9 $PPID; exit 1; fi ;; esac
done
exec cc "$@"
END
    chmod +x cc
    for attempt in 1 2; do
        exits 2 "$GRADER" class --submissions=in --out=graded --stage=$STAGE --sandbox=off \
            --cc="$PWD/cc"
        same "$attempt $(total ann) $(grep ^bob graded/gradebook.csv)" "$attempt 12 bob,,"
        has out 'bob: NOT GRADED'
    done
}

test_gnu_parallel_gives_the_same_gradebook() {
    slow
    needs_sandbox
    parallel --version 2>/dev/null | grep -q GNU || skip 'GNU Parallel is not installed'
    program 'return 1;' | hand_in 'Ann Ng'
    tar -c -z -f in/bob.tar.gz -C 'in/Ann Ng' exercises
    echo 'does not compile' >in/leecy_7_90_main.c
    echo 'a second upload' >in/leecy_7_91_notes.txt
    grade_class
    HOME=$PWD exits 0 parallel -q "$GRADER" grade-student --stage=$STAGE '--out=parts/{#}.json' \
        {} ::: in/*
    exits 0 "$GRADER" merge --out=merged parts
    same "$(cat merged/gradebook.csv)" "$(cat graded/gradebook.csv)"
    same "$(total bob) $(total leecy)" '11 0'
}

run_tests
