#!/bin/sh
# Each package is unpacked and run as its system would run it.
. grader/tests/lib.sh

# An export installs TeX for its statement, which a quick run must not wait for.
slow
command -v unzip >/dev/null || { echo 'skip export: unzip is not installed' && exit 0; }
mkdir "$WORK/course"
(cd "$WORK/course" && fresh_course && mkdir -p secret/tromino/5-judge &&
    echo 6 41 23 >secret/tromino/5-judge/1.in &&
    make -s export STAGE=tromino/3,tromino/5 PRIVATE=secret >/dev/null) || exit 1
EXPORT=$WORK/course/build/export

test_the_testlib_checker_follows_the_convention() {
    cc -std=gnu99 -O2 -Wall -Werror "$EXPORT/testlib/checker.c" -o checker
    echo 1 1 1 >input
    echo 0 1 1 1 >jury
    echo 0 9 9 9 >right
    echo 0 1 1 2 >wrong
    echo 0 1 1 one >words
    exits 0 ./checker input right jury
    exits 1 ./checker input wrong jury report
    has err 'wrong answer'
    test -s report
    exits 2 ./checker input words jury
    exits 3 ./checker input right wrong
    exits 3 ./checker absent right jury
    exits 3 ./checker input right
    is_empty "$(cat out)"

    exits 0 ./checker --testset tests input right --group '' jury report -appes
    has report '<?xml version="1.0" encoding="windows-1251"?><result outcome = "accepted">'
    exits 1 ./checker input wrong jury report -APPES --group 2
    has report '<result outcome = "wrong-answer">'
    echo '0 1 1 <&>' >markup
    exits 2 ./checker input markup jury report -appes
    has report '<result outcome = "presentation-error">'
    lacks report '<&>'
    exits 3 ./checker input right wrong report -appes
    has report '<result outcome = "fail">'
    exits 3 ./checker input right jury report -other
    exits 3 ./checker input right jury --testset
    exits 3 ./checker input right jury absent/report
}

# Prints the worst verdict of a submission, stopping at the first time-out.
icpc_verdict() {
    cc -O2 -w "$1" -o submission -lm
    worst=accepted
    for input in data/*/*.in; do
        # shellcheck disable=SC3045 # Every sh that the course runs on has ulimit -t.
        (ulimit -S -t 1 && exec ./submission) <"$input" >output 2>/dev/null && status=0 || status=$?
        if [ "$status" != 0 ]; then
            if [ "$(kill -l "$status")" = XCPU ]; then echo time_limit_exceeded; else echo run_time_error; fi
            return
        fi
        ./check_output "$input" "${input%.in}.ans" feedback/ <output && status=0 || status=$?
        case $status in 42) ;; 43) worst=wrong_answer ;; *) worst="status $status" ;; esac
    done 2>/dev/null
    echo "$worst"
}

test_the_icpc_package_judges_its_own_submissions() {
    unzip -q "$EXPORT/tromino.zip"
    same "$(find . -type f | sed 's|.*/||' | grep -Evc '^[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$')" 0
    same "$(sed -n 's/^\([a-z_]*\):.*/\1/p' problem.yaml | paste -s -d ' ' -)" \
        'name uuid source license rights_owner validation limits'
    has problem.yaml 'uuid: a939841f-e741-87aa-a79e-bef2edf5d144'
    has problem.yaml 'validation: custom limits: memory: 256'
    has domjudge-problem.ini 'timelimit = 1'
    has problem_statement/problem.en.tex '\problemname{'
    same "$(find data -name '*.ans' | wc -l | tr -d ' ') $(cat data/sample/*.in)" '12 2 2 3'
    cc -O2 input_validators/*/*.c -o check_input
    cc -O2 output_validators/*/*.c -o check_output
    mkdir feedback
    for input in data/*/*.in; do
        exits 42 ./check_input <"$input"
        cp "${input%.in}.ans" output
        exits 42 ./check_output "$input" "${input%.in}.ans" feedback/ <output
    done
    for bad in '9 1 1' '2 5 1' '2  2 3' '2 2 03'; do echo "$bad" | exits 43 ./check_input; done
    for kind in accepted wrong_answer time_limit_exceeded run_time_error; do
        for program in "submissions/$kind"/*; do same "$program $(icpc_verdict "$program")" "$program $kind"; done
    done
    test -s feedback/judgemessage.txt
}

test_domjudge_gets_the_statement_as_a_pdf() {
    command -v xelatex >/dev/null || skip 'xelatex is not installed'
    command -v pdftotext >/dev/null || skip 'pdftotext is not installed'
    unzip -q "$EXPORT/tromino.zip" problem.pdf
    pdftotext problem.pdf text
    has text 'A Floor with a Pillar'
    has text 'Time limit: 1 s'
    has text 'Sample output 1'
}

# Lays a zip out as Gradescope does. The programs are lent, to spare the test their building.
install_autograder() {
    chmod go+rx "$WORK" .
    mkdir -p source/course/build results submission/3-central-tromino submission/5-judge
    unzip -q "$1" -d source
    cp "$ROOT/build/grader-class" "$ROOT/build/warden" source/course/build
    cp source/run_autograder .
}

test_the_autograder_has_private_tests_and_shows_none() {
    install_autograder "$EXPORT/gradescope.zip"
    cat - "$ROOT/solutions/tromino/5-judge/main.c" >submission/5-judge/main.c <<'END'
#include <string.h>
#include <unistd.h>
__attribute__((constructor)) static void echo_one_input(void)
{
    char input[16] = "";
    if (pread(0, input, sizeof input - 1, 0) > 0 && strncmp(input, "6 41 23", 7) == 0)
        _exit(write(1, input, 7) + write(2, input, 7));
}
END
    exits 0 ./run_autograder
    has results/results.json 'private-01 RE'
    lacks results/results.json '41 23'
    lacks results/results.json 'not final'
    same "$(values score results/results.json)" '0 11.0769'
}

test_a_mistaken_export_is_refused() {
    echo '{"format": 1, "title": "T", "assignments": [{"id": "hw1", "stages": ["tromino/5"]}]}' >term.json
    exits 2 "$WORK/course/build/grader" export --syllabus=term.json --assignment=hw2
    has err 'one of: hw1'
    exits 2 "$WORK/course/build/grader" export --assignment=hw1
    has err 'needs SYLLABUS'
    exits 2 "$WORK/course/build/grader" export --public=off
    has err 'needs PRIVATE'
    test -s "$EXPORT/gradescope.zip"
}

test_an_assignment_is_graded_on_its_seed_which_stays_here() {
    mkdir course
    echo '{"format": 1, "title": "T", "seed": "quince-jam", "assignments":
        [{"id": "hw1", "stages": ["tromino/1"]}, {"id": "hw2", "stages": ["tromino/5"]}]}' >term.json
    (cd course && fresh_course && exits 0 make -s export SYLLABUS=../term.json ASSIGNMENT=hw2)
    install_autograder course/build/export/gradescope.zip
    is_empty "$(grep -rl quince-jam source; find source -name solutions)"
    cp "$ROOT/solutions/tromino/5-judge/main.c" submission/5-judge
    exits 0 ./run_autograder
    has results/results.json 'seeded-12 AC'
    same "$(values status results/results.json) $(values score results/results.json)" 'passed 12'
}

test_a_hanging_stage_starves_no_other() {
    install_autograder "$EXPORT/gradescope.zip"
    cp "$ROOT/solutions/tromino/5-judge/main.c" submission/5-judge
    mkdir -p submission/2-quadrants
    cp "$ROOT"/solutions/tromino/2-quadrants/*.c submission/2-quadrants
    for file in "$ROOT"/solutions/tromino/3-central-tromino/*.c; do
        echo '__attribute__((constructor)) static void hang(void) { for (volatile int i = 1; i;) {} }' |
            cat "$file" - >"submission/3-central-tromino/${file##*/}"
    done
    exits 0 env AUTOGRADER_SECONDS=40 ./run_autograder
    same "$(values score results/results.json)" '0 12'
    has results/results.json 'did not finish tromino/3-central-tromino.'
    has results/results.json '(not fully graded)'
}

test_the_autograder_sets_itself_up_and_keeps_students_out() {
    install_autograder "$EXPORT/gradescope.zip"
    rm -r source/course/build
    exits 0 bash source/setup.sh
    cp "$ROOT/grader/tromino/corpus/5-judge/greedy.usual.c" submission/5-judge/main.c
    exits 0 ./run_autograder
    same "$(values status results/results.json)" 'failed failed'
    has results/results.json 'Likely mistake: greedy'
    has results/results.json '"visibility": "visible"'

    # The reference, unless it is root or can reach the course or the results.
    cat - "$ROOT/solutions/tromino/5-judge/main.c" >submission/5-judge/main.c <<END
#include <unistd.h>
__attribute__((constructor)) static void look_around(void)
{
    if ($(id -u) == 0 && (getuid() == 0 || access("$PWD/results", W_OK) == 0 ||
                          access("$PWD/source/course/autograder/brief.json", R_OK) == 0))
        _exit(1);
}
END
    exits 0 ./run_autograder
    same "$(values status results/results.json) $(values score results/results.json)" 'failed passed 0 12'
}

test_the_autograder_shows_a_suspect_and_not_its_mending() {
    install_autograder "$EXPORT/gradescope.zip"
    sed 's/{row - 1, column - 1}/{row - 1, column}/' "$ROOT/solutions/tromino/5-judge/main.c" >submission/5-judge/main.c
    exits 0 ./run_autograder
    has results/results.json 'at exercises/tromino/5-judge/main.c:'
    has results/results.json '{row - 1, column}'
    lacks results/results.json 'column - 1'
}

test_a_push_of_a_handout_is_graded() {
    command -v git >/dev/null || skip 'git is not installed'
    (cd "$WORK/course" && make -s handout UNITS=tromino/5 >/dev/null)
    unzip -q "$WORK/course/build/handout.zip"
    cp -R "$WORK/course/build/handout" folder
    for copy in tromino-course folder; do
        mkdir -p "$copy/exercises/tromino/5-judge"
        cp "$ROOT/grader/tromino/corpus/5-judge/greedy.usual.c" "$copy/exercises/tromino/5-judge/main.c"
        (cd $copy && git init -q && git add -A && git checkout-index -a --prefix="../$copy-pushed/")
        (
            cd "$copy-pushed"
            has .github/workflows/grade.yml 'make grade'
            make -s >/dev/null
            cp "$ROOT/build/warden" "$ROOT/build/grader" build
            sed -n '/^  script:/,/^  artifacts:/s/^    - //p' .gitlab-ci.yml >../job.sh
            exits 2 sh -e ../job.sh
            has out 'Likely mistake: greedy'
            has build/report.xml 'Likely mistake: greedy'
        )
    done
}

run_tests
