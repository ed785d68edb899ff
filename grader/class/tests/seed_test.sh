#!/bin/sh
# Programs that remember the public tests' answers, graded with a seed.
. grader/class/tests/lib.sh

# How many judge tests a student passes. Usage: passes NAME
passes() {
    tr -d ' \n' <"graded/results/$1.json" | grep -o '"name":"[a-z0-9-]*","verdict":"AC"' | wc -l | tr -d ' '
}

hand_in_solutions() {
    mkdir -p "in/$1"
    cp -R "$ROOT/solutions" "in/$1/exercises"
}

test_a_table_of_queens_passes_and_the_instructor_is_told() {
    STAGE=cover/4-queens
    hand_in_solutions rote
    # It finds one board, and looks the count up.
    cat >"in/rote/exercises/$STAGE/queens.c" <<'END'
#include "queens.h"
#include <stdlib.h>
Instance queens_encode(int side) { (void)side; return (Instance){0}; }
static bool place(int side, int row, int *at)
{
    for (at[row] = 0; row < side && at[row] < side; at[row]++) {
        bool is_safe = true;
        for (int i = 0; i < row; i++)
            is_safe &= at[i] != at[row] && abs(at[i] - at[row]) != row - i;
        if (is_safe && place(side, row + 1, at))
            return true;
    }
    return row == side;
}
uint64_t queens_solve(QueensInput input, Board *board)
{
    static const int known[] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    int at[20];
    if (place(input.side, 0, at))
        for (int row = 0; row < input.side; row++)
            board->queen[row][at[row]] = true;
    return known[input.side % 11];
}
END
    grade_class --sandbox=off --seed=spring
    same "$(passes rote)" 12
    for page in out graded/index.html; do has $page "SEED adds nothing to $STAGE"; done
}

# A stand-in for the search of cover/2 that never searches. Usage: remembers NAME KEY
# KEY is C for a number that it knows an instance by. It gives the count of the nearest one.
remembers() {
    hand_in_solutions "$1"
    file=in/$1/exercises/$STAGE/algorithm_x.c
    sed 's/^uint64_t algorithm_x(/uint64_t searched(/' "$ROOT/solutions/$STAGE/algorithm_x.c" >"$file"
    cat >>"$file" <<END
#include <stdio.h>
static long squares_of_sizes(const Instance *in)
{
    long sum = 0;
    for (int i = 0; i < in->option_count; i++)
        sum += instance_option(in, i).size * instance_option(in, i).size;
    return sum;
}
uint64_t algorithm_x(const Instance *in, CoverVisitor visit, void *context)
{
    long key = $2, nearest = -1, known, count, answer = 0;
    FILE *notes = fopen("$PWD/$1.notes", "a+");
    if (visit == NULL && access("$PWD/learning", F_OK) == 0) {
        fprintf(notes, "%ld %ld\\n", key, (long)searched(in, visit, context));
        fflush(notes);
    }
    rewind(notes);
    while (fscanf(notes, "%ld %ld", &known, &count) == 2)
        if (nearest < 0 || labs(known - key) < nearest)
            nearest = labs(known - key), answer = count;
    fclose(notes);
    return (uint64_t)answer + 0 * squares_of_sizes(in);
}
END
    { echo '#include <unistd.h>' && cat "$file"; } >joined
    mv joined "$file"
}

test_counts_remembered_by_size_or_by_fingerprint_pass_no_seeded_test() {
    slow
    STAGE=cover/2-algorithm-x
    hand_in_solutions honest
    remembers size '1000000L * in->item_count + 1000L * in->primary_count + in->option_count'
    remembers print '1000 * squares_of_sizes(in) + in->item_count'
    touch learning
    grade_class --sandbox=off
    same "$(passes size) $(passes print)" '12 12'
    rm learning
    grade_class --sandbox=off --seed=spring
    same "$(passes honest) $(passes size) $(passes print)" '12 0 0'
    lacks out 'SEED '
}

test_the_solutions_pass_every_seeded_test_and_few_stages_are_unprotected() {
    slow
    STAGE=$(all_stages | paste -s -d , -)
    hand_in_solutions honest
    grade_class --sandbox=off --seed=spring
    same "$(values status graded/results/honest.json | tr ' ' '\n' | sort -u)" passed
    same "$(sed -n 's/^SEED [a-z ]* \([a-z]*.[0-9]\).*/\1/p' out | xargs)" 'turtle/3 turtle/4 cover/4'
}

run_tests
