#!/bin/sh
# Each package is unpacked and run as its system would run it.
. grader/tests/lib.sh

command -v unzip >/dev/null || { echo 'skip export: unzip is not installed' && exit 0; }
mkdir "$WORK/course"
(cd "$WORK/course" && fresh_course && make -s export STAGE=tromino/3,tromino/5 >/dev/null) || exit 1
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
        'name source license rights_owner validation limits'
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

test_the_gradescope_autograder_writes_its_results() {
    slow
    chmod go+rx "$WORK" .
    mkdir -p source results submission/5-judge
    unzip -q "$EXPORT/gradescope.zip" -d source
    test -x source/run_autograder
    is_empty "$(find source -name solutions)"
    exits 0 bash source/setup.sh
    cp source/run_autograder .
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
                          access("$PWD/source/course/Makefile", R_OK) == 0))
        _exit(1);
}
END
    exits 0 ./run_autograder
    same "$(values status results/results.json) $(values score results/results.json)" 'failed passed 0 12'
}

run_tests
