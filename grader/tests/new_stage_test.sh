#!/bin/sh
# `make new`, and all that an instructor then does with the stage.
. grader/tests/lib.sh

ID=week1/sum
SOLUTION=solutions/$ID/main.c
TESTS=exercises/$ID/tests
MANIFEST=exercises/course.json

# Prints a program that reads a number n, and runs a statement. Usage: program STATEMENT
program() {
    printf '#include <stdio.h>\nint main(void)\n{\n    int n = 0;\n    if (scanf("%%d", &n) != 1)\n'
    printf '        return 1;\n    %s\n    return 0;\n}\n' "$1"
}
times_by() { program "printf(\"%d\\n\", $1 * n);"; }

# A course with a stage that doubles 1, 2 and 3. Usage: new_course [VARIABLE...]
new_course() {
    fresh_course
    exits 0 make -s new STAGE=$ID "$@"
    times_by 2 >$SOLUTION
    for n in 1 2 3; do echo $n >$TESTS/$n.in; done
}

# Usage: earns POINTS, with the student's program on standard input
earns() {
    cat >exercises/$ID/main.c
    build/grader grade --stage=$ID --format=json >report || true
    same "$(values score report)" "$1 $1"
}

test_a_new_stage_works_as_it_stands() {
    fresh_course
    exits 0 make -s new STAGE=$ID
    for path in lessons/$ID.md $SOLUTION $TESTS; do has out "$path"; done
    exits 0 make -s grade STAGE=$ID FROM=solutions STRICT=1
    has out '3 of 3 tests, 10 of 10 points'
    printf '\357\273\277# Сумма: "a" & b\r\n' >lessons/$ID.md
    exits 0 make -s grade STAGE=week1
    has out "Next is $ID: Сумма: \"a\" & b"
    lacks exercises/$ID/main.c scanf
    exits 0 make -s hint STAGE=$ID
    has out 'no written hints'
    exits 0 make -s solution STAGE=$ID YES=1
    cp out exercises/$ID/main.c
    echo 2 40 2 | exits 0 make -s run STAGE=$ID
    same "$(cat out)" 42
    exits 0 make -s reset STAGE=$ID
    lacks exercises/$ID/main.c scanf
}

test_the_manifest_keeps_its_text_and_takes_stages_in_order() {
    fresh_course
    { printf '\357\273\277' && sed 's/  /\t/g; s/"points": 12,/"points":12.50 ,/; s/$/\r/' "$ROOT/$MANIFEST"; } >$MANIFEST
    cp $MANIFEST before
    for id in week1/10-c week1/2-b week1/sum-two week1/sum week1/1-a tromino/extra; do
        exits 0 make -s new STAGE=$id COMPARE=1e-6
    done
    is_empty "$(diff -d before $MANIFEST | grep '^<' | tr -d '<}\t\r\n ')"
    is_empty "$(grep -v "$(printf '\r')\$" $MANIFEST; grep '^ ' $MANIFEST)"
    same "$(build/grader stages --plain | cut -f 1 | paste -s -d ' ' -)" \
        'tromino/extra week1/1-a week1/2-b week1/10-c week1/sum-two week1/sum'
    exits 0 build/grader solution --stage=week1/sum --yes
    exits 0 build/grader solution --stage=week1/2 --yes
}

test_a_bad_name_or_a_second_try_changes_nothing() {
    new_course
    before=$(find lessons exercises solutions -type f -exec cksum {} + | sort)
    while IFS='|' read -r id words; do
        exits 2 build/grader new --stage="$id"
        has err "$words"
    done <<END
|name the unit and the stage
sum|name the unit and the stage
../a/b|name the unit and the stage
../b|cannot name a stage
week1/|cannot name a stage
Week 1/Sum|cannot name a stage
week1/sum.c|cannot name a stage
week1/given|keeps the name
report/a|a part of the grader
students/a|a part of the grader
tromino/5-more|already means tromino/5-judge
$ID|already
END
    exits 2 make -s new STAGE=week1/b COMPARE=close
    has err 'COMPARE must be'
    same "$(find lessons exercises solutions -type f -exec cksum {} + | sort)" "$before"
}

test_a_run_cut_short_leaves_a_course_and_the_next_keeps_its_files() {
    fresh_course
    mkdir -p solutions/$ID exercises/week1
    times_by 2 >$SOLUTION
    touch exercises/$ID
    exits 2 make -s new STAGE=$ID
    cmp "$ROOT/$MANIFEST" $MANIFEST
    rm exercises/$ID
    exits 0 make -s new STAGE=$ID
    has out 'main.c (kept as it was)'
    has $SOLUTION '2 * n'
}

test_answers_follow_the_solution_and_the_inputs() {
    new_course
    times_by 2 | earns 10
    times_by 3 >$SOLUTION
    times_by 2 | earns 0
    echo 4 >$TESTS/4.in
    exits 0 make -s grade STAGE=$ID FROM=solutions
    has out '4 of 4 tests'
    echo 13 >$TESTS/4.out
    times_by 3 | earns 7.5
    program 'return 3;' >$SOLUTION
    exits 2 build/grader grade --stage=$ID
    has err "gets its answers from solutions/$ID/, which fails on test 1"
}

test_one_fixed_answer_earns_nothing_unless_there_is_no_other() {
    new_course COMPARE=0.01
    echo 4 >$TESTS/4.in
    program 'printf("%f\n", n < 4 ? 100 + n / 10.0 : 7);' >$SOLUTION
    program 'printf("%f\n", 100 + n / 100.0);' | earns 0
    program 'puts(n % 3 == 1 && n > 1 ? "7" : n == 1 ? "100" : "no");' | earns 5
    program 'puts("1");' >$SOLUTION
    program 'puts(n < 4 ? "1" : "2");' | earns 7.5
}

test_a_handout_has_the_answers_and_no_solution() {
    new_course
    exits 0 make -s new STAGE=$ID-two
    echo 4 >$TESTS/2.out
    cp $SOLUTION exercises/$ID/main.c
    cp $SOLUTION exercises/$ID/draft.c
    printf '// solution: begin\n// solution: end\n' >>$SOLUTION
    exits 0 make -s handout UNITS=$ID-two
    test -f build/handout/lessons/$ID-two.md
    test ! -e build/handout/exercises/$ID
    times_by 5 >solutions/$ID-two/main.c
    exits 0 make -s handout UNITS=week1
    is_empty "$(cat err)"
    is_empty "$(grep -rlF '2 * n);' build/handout/exercises build/handout/grader/skeletons)"
    same "$(cat build/handout/$TESTS/*.ans build/handout/exercises/$ID-two/tests/1.ans | paste -s -d ' ' -)" '2 4 6 15'
    mv build/handout copy
    mkdir copy/build
    cp build/grader build/warden copy/build
    cd copy
    echo 9 >$TESTS/mine.in
    times_by 2 | earns 10
    if [ "${FULL:-}" = 1 ]; then
        exits 0 make -s submit
        has out '10 of 10'
        unzip -l build/submission.zip >listing
        has listing $ID/main.c
    fi
    rm $TESTS/3.ans
    exits 2 build/grader grade --stage=$ID
    has err 'lacks a file of test 3'
}

test_a_class_takes_private_inputs_and_follows_the_solution() {
    slow
    new_course
    mkdir -p in/ann in/bob private/$ID
    times_by 2 >in/ann/main.c
    program 'printf("%d\n", n < 4 ? 2 * n : 0);' >in/bob/main.c
    echo 31337 >private/$ID/large.in
    class() { exits 0 make -s class SUBMISSIONS=in OUT=graded STAGE=$ID SANDBOX=off "$@"; }
    grades() { tail -n 2 graded/gradebook.csv | tr -d '\r' | paste -s -d ' ' -; }
    class PRIVATE=private SEED=autumn
    cat err >>out
    has out "SEED adds nothing to $ID: it cannot vary the tests"
    same "$(grades)" 'ann,10,10 bob,7.5,7.5'
    is_empty "$(grep -rlE '31337|62674' graded/feedback)"
    class
    same "$(grades)" 'ann,10,10 bob,10,10'
    times_by 3 >$SOLUTION
    class
    same "$(grades)" 'ann,0,0 bob,0,0'
}

test_the_exports_compare_as_the_stage_does() {
    slow
    command -v pandoc >/dev/null || skip 'pandoc is not installed'
    new_course COMPARE=1e-3
    exits 0 make -s export STAGE=$ID
    package=build/export/week1sum
    test -s $package.zip
    has $package/problem.yaml 'name: "Sum" uuid: e6b57d4a-03c0-8034-a4b7-bc803af6d7f0'
    has $package/problem.yaml 'validation: default validator_flags: case_sensitive float_tolerance 0.001'
    has $package/problem_statement/problem.en.tex '\problemname{Sum}'
    has $package/problem_statement/problem.en.tex '\section*{Output}'
    lacks $package/problem_statement/problem.en.tex Example
    same "$(cat $package/data/sample/*.ans $package/data/secret/*.ans | paste -s -d ' ' -)" '2 4 6'
    cmp $SOLUTION $package/submissions/accepted/solution/main.c
    cc $package/input_validators/*/*.c -o check_input
    exits 42 ./check_input <$TESTS/1.in
    cc -Wall -Werror build/export/testlib/week1sum.c -o checker
    printf '6\r\n' >jury && echo 6.001 >near && echo 6.1 >far
    exits 0 ./checker $TESTS/3.in near jury
    exits 1 ./checker --testset tests $TESTS/3.in far jury report -appes
    has report 'outcome = "wrong-answer"'
    exits 3 ./checker $TESTS/3.in near absent
}

test_the_autograder_grades_without_the_solution() {
    slow
    command -v unzip >/dev/null || skip 'unzip is not installed'
    new_course
    exits 0 make -s export STAGE=$ID
    chmod go+rx "$WORK" .
    mkdir source results submission
    unzip -q build/export/gradescope.zip -d source
    exits 0 bash source/setup.sh
    cp source/run_autograder .
    times_by 2 >submission/main.c
    exits 0 ./run_autograder
    same "$(values score results/results.json)" 10
}

test_the_courses_own_checks_never_see_the_stage() {
    slow
    new_course
    exits 0 make -s new STAGE=tromino/extra
    exits 0 sh grader/setup/built_in.sh sh -c \
        'build/grader stages && find lessons exercises solutions && build/grader generate --check'
    has out tromino/5-judge
    lacks out week1
    lacks out tromino/extra
    test -f $SOLUTION
    exits 3 sh grader/setup/built_in.sh sh -c 'exit 3'
}

run_tests
