#!/bin/sh
# The command line of cover/7's reference.
. grader/tests/lib.sh
SOLVER=$ROOT/build/programs/cover/solver

example() {
    printf '1 2 3 4 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n' >in
}

# Writes N items with two options each, which have 2^N covers. Usage: coins N
coins() {
    awk -v n="$1" 'BEGIN {
        for (i = 0; i < n; i++) printf "c%d ", i
        for (i = 0; i < 2 * n; i++) printf "\nc%d", i / 2
    }' >in
}

test_every_flag_gives_the_same_count() {
    example
    for flag in --threads=1 --threads=256 --portable --bitsets --links; do
        exits 0 "$SOLVER" "$flag" <in
        same "$(cat out err)" 1
    done
    exits 0 "$SOLVER" --threads 3 in
    same "$(cat out err)" 1
}

test_a_bad_number_of_threads_is_refused() {
    example
    for number in 0 257 -1 2x '' 99999999999999999999; do
        exits 1 "$SOLVER" --threads "$number" <in
        has err '--threads needs a number from 1 to 256'
        is_empty "$(cat out)"
    done
    exits 1 "$SOLVER" --threads <in
}

test_covers_are_listed_by_their_items() {
    example
    exits 0 "$SOLVER" --list <in
    same "$(cat out)" "$(printf '1 4 | 3 5 6 | 2 7\n1')"
}

test_the_first_few_of_too_many_are_listed() {
    coins 70
    exits 0 "$SOLVER" --first 3 <in
    same "$(sed -n '4,$p' out)" 3
}

test_a_count_past_64_bits_is_refused() {
    coins 63
    exits 0 "$SOLVER" <in
    same "$(cat out)" 9223372036854775808
    coins 64
    exits 1 "$SOLVER" <in
    has err 'too many covers'
    is_empty "$(cat out)"
}

test_help_names_the_flags() {
    exits 0 "$SOLVER" --help
    for flag in --list --first --threads --portable --bitsets --links; do has out "$flag"; done
}

run_tests
