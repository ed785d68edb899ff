#!/bin/sh
# A grade depends on the student's work alone: not on cores, names, dialect or debugging text.
. grader/tests/judging.sh

# The first number of the input, for statements that run before the reference.
READ_K='int k; if (scanf("%d", &k) != 1) exit(1); rewind(stdin);'

# Grades the solution of a stage with some code added to one file, and leaves the JSON in ./out.
# Usage: grade_with STATUS STAGE FILE CODE
grade_with() {
    rm -rf work
    cp -R "$ROOT/solutions" work
    printf '%s\n' "$4" >>"work/$2/$3"
    exits "$1" "$ROOT/build/grader" grade --from=work --stage="$2" --format=json
}

test_a_score_comes_from_every_test_on_any_number_of_cores() {
    reference_after "$READ_K long clock(void); while (k <= 3 && clock() < 20000000) {}"
    exits 1 "$ROOT/build/grader" judge --file=main.c --format=json
    same "$(values score out)" '7 7'
    lacks out not_run
    exits 1 "$ROOT/build/grader" judge --file=main.c
    grep -Eq 'at least [0-7] points?; [0-9]+ tests not run' out || fail "$(cat out)"
}

test_the_score_on_one_core_is_the_same() {
    slow
    command -v taskset >/dev/null || skip 'taskset is not installed'
    reference_after "$READ_K long clock(void); while (k <= 3 && clock() < 20000000) {}"
    core=$(taskset -pc $$ | sed 's/.*: //; s/[-,].*//')
    exits 1 taskset -c "$core" "$ROOT/build/grader" judge --file=main.c --format=json
    same "$(values score out)" '7 7'
}

test_a_program_that_is_only_slow_or_sleepy_passes() {
    reference_after "$READ_K long clock(void); int usleep(unsigned);
if (k < 3) usleep(300000);
while (k == 4 && clock() < 300000) {}"
    exits 0 "$ROOT/build/grader" judge --file=main.c
    has out '12 of 12 points'
}

test_every_kind_of_inline_builds_with_sanitizers() {
    needs_sanitizers
    kinds='extern inline int one(int x) { return x; }
inline int two(int x) { return x > 0 ? two(x - 1) + two(x - 2) : 1; }
static inline int three(int x) { return x; }
inline int four(int x) { return x; }
extern int four(int x);
int use(int x) { return one(x) + two(x) + three(x) + four(x); }'
    grade_with 0 tromino/2-quadrants quadrants.c "$kinds"
    reference_after 'char *volatile p = malloc(8); volatile char c = p[8]; (void)c;'
    echo "$kinds" >>main.c
    exits 1 "$ROOT/build/grader" judge --file=main.c --format=json
    all_are RE
}

test_a_students_names_capture_no_call_of_the_course() {
    names='int read, clock, dprintf, strcmp, fork, unit_tests, CU_add_test, open_memstream;
int unit_test_pass(int x) { return x; }'
    grade_with 0 tromino/2-quadrants quadrants.c "$names"
    # An earlier stage's names too, while the step() that a header prescribes keeps its own.
    rm -rf work
    cp -R "$ROOT/solutions" work
    echo 'int read, clock, write;' >>work/turtle/1-walk/walk.c
    exits 0 "$ROOT/build/grader" grade --from=work --stage=turtle/2
}

test_debugging_text_costs_nothing() {
    reference_after "$READ_K for (int i = 0; i < (k == 8) * 3000000; i++) fprintf(stderr, \"%d \", i);"
    exits 0 "$ROOT/build/grader" judge --file=main.c
    has out '12 of 12 points'
}

test_a_crash_after_a_flood_of_debugging_text_keeps_its_line() {
    needs_sanitizers
    judge_main 'for (int i = 0; i < 40000; i++) fputs("here\n", stderr);
int *volatile nowhere = NULL; return *nowhere;'
    same "$(values file out) $(values line out)" 'main.c 10'
}

test_endless_debugging_text_is_named_as_the_cause() {
    reference_after 'long clock(void); while (clock() < 20000000) fputs("still here, and looping\n", stderr);'
    exits 1 "$ROOT/build/grader" judge --file=main.c
    has out 'debugging text'
    lacks out 'too-slow'
}

test_an_array_that_is_too_large_is_named() {
    judge_main 'static volatile int board[1 << 20][1 << 20], after;
board[1][1] = after = 1; return board[1000000][2];'
    all_are MLE
    has out 'The array board on line 9 is too large: it takes 4 TB'
    same "$(values line out)" 9
    judge_main 'enum { SIDE = 20000 };
volatile char small[9], floor[SIDE][SIDE]; small[0] = floor[0][0] = 1; return deeper(floor[0][0]);' \
        '__attribute__((noinline)) int deeper(int n) { return puts("") + n; }'
    all_are MLE
    has out 'The array floor on line 10 is too large: it takes 381.5 MB'
    grade_with 1 tromino/2-quadrants quadrants.c 'char first[3L << 30], second[3L << 30];
int use(void) { return first[1] + second[1]; }'
    has out 'too large: it takes 3 GB'
}

test_a_large_array_is_not_blamed_for_another_fault() {
    needs_sanitizers
    judge_main 'static volatile char roomy[300 << 20]; roomy[0] = 1;
int *volatile nowhere = NULL; return *nowhere;'
    all_are RE
    lacks out 'too large'
}

run_tests
