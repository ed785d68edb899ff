#!/bin/sh
# The solvers of stages cover/2 and cover/3 as a user runs them.
. grader/tests/lib.sh

given=exercises/cover/given
common="exercises/given/input.c exercises/given/support.c $given/instance.c $given/dlx_reader.c $given/command.c"
# Usage: build NAME STAGE SOURCE...
build() {
    name=$1 stage=$2
    shift 2
    # shellcheck disable=SC2086 # The sources are words.
    cc -std=c11 -O1 -pthread -Iexercises/cover/1-model "-Iexercises/cover/$stage" $common "$@" \
        "exercises/cover/$stage/main.c" "solutions/cover/$stage"/*.c -o "$WORK/$name"
}
build marks 2-algorithm-x solutions/cover/1-model/model.c
build links 3-dancing-links $given/tournament.c

# Usage: both INPUT OUTPUT ARGUMENT... The first two take printf's escapes.
both() {
    printf '%b' "$1" >in
    due=$(printf '%b' "$2")
    shift 2
    for solver in marks links; do
        exits 0 "$WORK/$solver" "$@" <in
        same "$(cat out)" "$due"
    done
}

test_the_example_has_one_cover() {
    both "$(cat "$ROOT/lessons/cover/examples/seven.dlx")" '1 4 | 3 5 6 | 2 7\n1' --list
}

test_a_count_of_zero_is_printed() {
    both '1 2 3 4 5\n1 3\n2 3\n2 4\n' 0
    both 'a\n' 0 --list
}

test_first_stops_early() {
    both 'a b\na\nb\na b\nb a\n' 'a | b\na b\n2' --first 2
    both 'a b\na\nb\na b\n' 'a | b\n1' --list --first=1
    both 'a\na\n' 'a\n1' --first 5
}

test_a_file_may_be_named() {
    both 'a\na\na\n' 2 in
    exits 1 "$WORK/links" 'no such file'
    has err "cannot open 'no such file'"
}

test_an_option_with_no_primary_item_is_dropped_with_a_warning() {
    both 'a | s\na\ns\n' 1
    has err 'warning: line 3'
}

test_bad_flags_are_refused() {
    for flags in '--first' '--first 0' '--first -1' '--first=2x' '--first 99999999999999999999' \
        '--lisst' 'one two'; do
        # shellcheck disable=SC2086 # The flags are words.
        exits 1 "$WORK/links" $flags
        has err 'try --help'
    done
    exits 0 "$WORK/links" --help
    has out '--first N'
}

test_a_bad_file_gets_its_line_and_no_count() {
    printf 'a b\n\na c\n' >in
    exits 1 "$WORK/links" in
    has err "line 3: unknown item 'c'"
    is_empty "$(cat out)"
}

# Usage: chain ITEMS STRIDE. The items are declared STRIDE apart.
chain() {
    awk -v n="$1" -v stride="$2" 'BEGIN {
        for (i = 0; i < n; i++) printf "i%d ", i * stride % n
        print ""
        for (i = 1; i < n; i++) print "i" (i - 1), "i" i
    }'
}

# So many items make stage 3 choose by tournament. Dominoes tile a 2 by 12 floor in 233 ways,
# and the last option adds none, since no option is then left for the cell t0.
test_backtracking_among_thousands_of_items_counts_rightly() {
    awk 'BEGIN {
        for (i = 0; i < 12; i++) printf "t%d b%d ", i, i
        for (i = 0; i < 3000; i++) printf "pad%d ", i
        print "| s"
        for (i = 0; i < 12; i++) print "t" i, "b" i
        for (i = 1; i < 12; i++) print "t" (i - 1), "t" i "\nb" (i - 1), "b" i
        for (i = 0; i < 3000; i++) print "pad" i
        print "t1 b0 s"
    }' >ladder
    both '' 233 ladder
}

# shellcheck disable=SC3045 # Every shell that we run on has ulimit -s and -t.
test_a_long_chain_needs_neither_stack_nor_quadratic_time() {
    chain 200000 7919 >long
    chain 20000 1 >short
    ulimit -s 256
    ulimit -t 5
    exits 0 "$WORK/links" long
    same "$(cat out)" 1
    exits 0 "$WORK/marks" short
    same "$(cat out)" 1
}

# shellcheck disable=SC3045 # As above.
test_options_as_wide_as_a_long_chain_take_no_quadratic_time() {
    chain 100000 1 >long
    all=$(head -n 1 long)
    printf '%s\n' "$all" "$all" >>long
    ulimit -t 5
    exits 0 "$WORK/links" long
    same "$(cat out)" 3
}

run_tests
