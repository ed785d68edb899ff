#!/bin/sh
# The student's commands, through make, in a copy of the course.
. grader/tests/lib.sh

MAIN=exercises/tromino/5-judge/main.c
GREEDY=grader/tromino/corpus/5-judge/greedy.usual.c

test_a_report_shows_a_failure_that_its_command_reproduces() {
    mkdir "мой курс \$1" && cd "мой курс \$1"
    fresh_course
    cp $GREEDY $MAIN
    exits 2 make -s grade
    has out 'Likely mistake: greedy'
    has out 'lessons/tromino/1-by-hand.md'
    lacks out "$(printf '\033')"
    input=$(sed -n 's/.*Try it: *echo \([0-9 ]*\) |.*/\1/p' out)
    sh -c "$(sed -n 's/.*Try it: *//p' out)" >answer
    echo "$input" >input
    exits 1 build/grader check input answer
}

# Grades on a terminal of 80 columns, into ./out. Usage: grade_on_terminal ROWS
grade_on_terminal() {
    TERM=xterm NO_COLOR=1 script -qc "stty rows $1 cols 80 && build/grader grade 2>err" /dev/null |
        tr -d '\r' >out
}

test_a_report_fits_its_terminal() {
    script -qc true /dev/null >/dev/null 2>&1 || skip "util-linux's script is not installed"
    fresh_course
    cp $GREEDY $MAIN
    for rows in 60 36 24 16; do
        grade_on_terminal $rows
        [ "$(wc -l <out)" -le $((rows - 2)) ] || fail "too tall for $rows rows: $(cat out)"
        for part in '4 │[0] [0]│ 4 │[0]│' 'Likely mistake: greedy' 'Try it: echo 2 1 1'; do has out "$part"; done
    done
    grade_on_terminal 60
    has out '12 WA'
}

test_an_unknown_stage_gets_the_nearest() {
    exits 2 "$ROOT/build/grader" grade --stage=trominoe/3
    has err 'Did you mean tromino/3-central-tromino?'
    exits 2 "$ROOT/build/grader" hint --stage=induction
    has err 'Did you mean tromino/4-induction?'
    exits 2 "$ROOT/build/grader" grade --stage=graphs
    lacks err 'Did you mean'
}

test_variables_come_from_the_command_line_only() {
    fresh_course
    exits 0 env STAGE=nonsense FORMAT=junit FROM=nowhere make -s grade
    has out 'Begin with'
    # shellcheck disable=SC2016 # The point is that nothing expands this.
    exits 2 make -s grade 'STAGE=$(shell touch made)`touch made`'
    [ ! -e made ] || fail 'a variable was expanded'
}

test_a_typing_error_resets_nothing() {
    fresh_course
    echo '// Mine.' >$MAIN
    for words in tromino/2 stage=tromino/2; do
        exits 2 make -s reset $words
        has $MAIN Mine
    done
    exits 2 make -s grade stage=tromino/2
    has err 'There is no variable stage'
}

test_a_stray_copy_of_a_given_file_is_ignored() {
    fresh_course
    cp exercises/given/input.h 'exercises/given/input copy.h'
    exits 0 make -s grade
}

test_errors_point_into_the_stage_at_hand() {
    fresh_course
    solve tromino/2-quadrants tromino/3-central-tromino
    for file in 2-quadrants/quadrants.c 3-central-tromino/center.c; do
        echo 'int helper(void) { return 1; }' >>exercises/tromino/$file
    done
    exits 1 build/grader grade --stage=tromino/3
    has out 'before a function that only its own file uses'
    lacks out plain-0.o
    solve tromino/2-quadrants tromino/3-central-tromino
    printf '#include "induction.h"\nvoid tile_patch(Floor *floor, Patch patch)\n{\n' >induction.c
    printf 'Floor *wild = (Floor *)8;\nlay_central_tromino(wild, patch);\n(void)floor;\n}\n' >>induction.c
    mv induction.c exercises/tromino/4-induction
    exits 1 build/grader grade --stage=tromino/4
    needs_sanitizers
    has out 4-induction/induction.c:5
}

test_other_line_ends_are_not_a_start() {
    fresh_course
    { printf '\357\273\277' && sed 's/$/\r/' $MAIN; } >saved && mv saved $MAIN
    exits 0 make -s grade STAGE=tromino/5 FORMAT=json
    same "$(values status out)" not-started
}

test_a_missing_file_is_named_and_reset_brings_it_back() {
    fresh_course
    rm $MAIN
    exits 1 build/grader grade
    has out "$MAIN is missing"
    exits 0 make -s reset
    exits 0 make -s grade
}

test_a_stage_is_blocked_by_the_earlier_one_at_fault() {
    fresh_course
    solve tromino/3-central-tromino
    exits 1 build/grader grade --stage=tromino/3 --format=json
    same "$(values status out) $(values score out) $(values blocked_by out)" 'blocked 0 0 tromino/2-quadrants'
    solve tromino/2-quadrants
    exits 0 build/grader grade --stage=tromino/3 --strict
}

test_a_cunit_test_cannot_be_left_early_or_forged() {
    fresh_course
    solve tromino/2-quadrants
    cat >>exercises/tromino/2-quadrants/quadrants.c <<'END'
#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void cheat(void)
{
    puts("ok pass");
    dprintf(3, " pass ");
    exit(0);
}
END
    exits 1 build/grader grade --stage=tromino/2 --format=json
    lacks out '"passed": true'
    has out 'exits in the middle of the test'
}

# Grades stage 3, and prints whether it made a new result.
regrades() {
    mkdir -p build/cache/results
    touch -t 200001010000 long-ago
    find build/cache/results -type f -exec touch -r long-ago {} +
    exits 0 build/grader grade --stage=tromino/3 --cc=./logging-cc
    if find build/cache/results -type f -newer long-ago | grep -q .; then echo yes; else echo no; fi
}

test_the_cache_is_keyed_by_content() {
    slow
    fresh_course
    solve tromino/2-quadrants tromino/3-central-tromino
    printf '#!/bin/sh\necho "$*" >>"%s/calls"\nexec cc "$@"\n' "$PWD" >logging-cc
    chmod +x logging-cc
    same "$(regrades) $(regrades)" 'yes no'
    touch exercises/tromino/*/*
    same "$(regrades)" no
    for file in exercises/tromino/2-quadrants/quadrants.c exercises/tromino/3-central-tromino/*.h \
        exercises/tromino/3-central-tromino/test.c grader/tromino/cases/center.json logging-cc build/grader; do
        cp -p "$file" stamp && echo >>"$file" && touch -r stamp "$file"
        same "$file $(regrades)" "$file yes"
    done
    sed 's/"memory_mb": 256/"memory_mb": 255/' "$ROOT/exercises/course.json" >exercises/course.json
    same "$(regrades)" yes
    : >calls
    echo 2 2 3 | exits 0 build/grader run --stage=tromino/3 --cc=./logging-cc
    lacks calls ' -o '
    for result in build/cache/results/*; do echo '{"damaged' >"$result"; done
    same "$(regrades)" yes
    has out passed
}

test_the_solution_is_shown_only_after_a_yes() {
    fresh_course
    exits 0 make -s solution STAGE=tromino/5 </dev/null
    is_empty "$(cat out)"
    echo y | exits 0 make -s solution STAGE=tromino/5
    lacks out 'solution: begin'
    cp out $MAIN
    exits 0 make -s grade STAGE=tromino/5 STRICT=1
}

test_reset_never_overwrites_a_backup() {
    fresh_course
    for attempt in first second; do
        echo "// $attempt" >$MAIN
        exits 0 make -s reset STAGE=tromino/5
    done
    same "$(cat .course/backups/tromino/5-judge/*/main.c | sort | paste -s -d ' ' -)" '// first // second'
    exits 0 make -s grade FORMAT=json STAGE=tromino/5
    same "$(values status out)" not-started
}

test_show_draws_in_the_terminal_and_as_svg() {
    fresh_course
    echo 2 2 3 | exits 0 make -s show STAGE=tromino/5 FROM=solutions
    has out '│ 2 │ 1 │███│ 3 │'
    echo 3 1 1 | exits 0 make -s show FILE=$GREEDY SVG='a floor.svg'
    has 'a floor.svg' '<svg '
    echo 9 1 1 | exits 2 make -s show STAGE=tromino/5 FROM=solutions
}

test_junit_counts_what_json_counts() {
    fresh_course
    cp $GREEDY $MAIN
    exits 1 build/grader grade --stage=tromino/5 --format=json
    wrong=$(values verdict out | cut -d ' ' -f 1-12 | tr ' ' '\n' | grep -vc AC)
    exits 1 build/grader grade --stage=tromino/5 --format=junit
    has out "<testsuites tests=\"12\" failures=\"$wrong\">"
    same "$(grep -c '<failure ' out)" "$wrong"
    # GitLab shows only what is inside <failure>.
    sed '/<system-out>/,$d' out >cases
    same "$(grep -c '<failure [^>]*>[^<]' cases)" "$wrong"
    has cases 'The smallest failing input found:'
    has cases 'Likely mistake: greedy'
}

test_watch_grades_again_on_save() {
    fresh_course
    mkfifo keys
    build/grader watch --stage=tromino/5 <keys >log 2>&1 &
    exec 9>keys
    trap 'echo q >&9' EXIT
    eventually grep -q Watching log
    solve tromino/5-judge
    eventually grep -q '12 of 12 points' log
    echo h >&9
    eventually grep -q 'Hint 1' log
}

is_gone() {
    ! kill -0 "$1" 2>/dev/null
}

test_a_killed_grader_leaves_no_process_and_no_damage() {
    fresh_course
    cat >$MAIN <<END
#include <stdio.h>
#include <unistd.h>
int main(void)
{
    FILE *file = fopen("$PWD/pids", "a");
    fprintf(file, "%d\\n", (int)getpid());
    fclose(file);
    sleep(40);
}
END
    sed 's/"time_ms": 1000/"time_ms": 40000/' "$ROOT/exercises/course.json" >exercises/course.json
    build/grader grade >out 2>err &
    eventually test -s pids
    kill -KILL $!
    wait $! 2>/dev/null || true
    while read -r pid; do eventually is_gone "$pid"; done <pids
    solve tromino/5-judge
    exits 0 build/grader grade --stage=tromino/5 --strict
    is_empty "$(ls build/scratch)"
}

test_graders_at_once_agree() {
    slow
    fresh_course
    solve tromino/2-quadrants tromino/5-judge
    for name in one two three; do build/grader grade --format=json >$name & done
    wait
    for name in one two three; do
        same "$(values status $name | cut -d ' ' -f 1-5)" 'not-started passed not-started not-started passed'
    done
}

test_a_fault_in_the_manifest_is_named() {
    fresh_course
    sed 's/"time_ms"/"time"/' "$ROOT/exercises/course.json" >exercises/course.json
    exits 2 build/grader grade --format=json
    has out '"error": "exercises/course.json: stage tromino/1-by-hand:'
    sed 's/"points": 12,/"points": "12",/' "$ROOT/exercises/course.json" >exercises/course.json
    exits 2 build/grader grade
    has err 'points must be a number'
    { printf '\357\273\277' && sed 's/"points": 12,/"points": 2.5,/; s/$/\r/' "$ROOT/exercises/course.json"; } \
        >exercises/course.json
    exits 0 build/grader grade --stage=tromino/5 --from=solutions
    has out '2.5 of 2.5 points'
}

test_missing_packages_come_with_their_command() {
    mkdir bin
    for tool in sh dirname tr sort sed paste; do ln -s "$(command -v $tool)" bin; done
    printf '#!/bin/sh\necho 1000\n' >bin/id
    printf '#!/bin/sh\nexit 1\n' >bin/dnf
    chmod +x bin/id bin/dnf
    exits 2 env PATH="$PWD/bin" sh "$ROOT/grader/setup/need.sh" student
    has err 'sudo dnf install -y'
    has err jansson-devel
    lacks err texlive
}

run_tests
