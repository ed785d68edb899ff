#!/bin/sh
# The search for the faulty line.
. grader/tests/lib.sh

# A folder of tests for: read n and n numbers, and print "Sum: " with their sum.
sum_tests() {
    mkdir tests
    number=0
    for pair in '1 5:5' '2 3 4:7' '3 1 2 4:7' '4 10 20 30 40:100' '2 -8 3:-5'; do
        number=$((number + 1))
        echo "${pair%:*}" >"tests/$number.in"
        echo "Sum: ${pair#*:}" >"tests/$number.out"
    done
}

# Writes a right program for those, and then changes it with a sed script.
sum_program() {
    sed "$1" >"${2:-sum.c}" <<'END'
#include <stdio.h>
int main(void)
{
    int count, numbers[4];
    int sum = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++)
        scanf("%d", &numbers[i]);
    for (int i = 0; i < count; i++) {
        int number = numbers[i];
        sum += number;
    }
    printf("Sum: %d\n", sum);
    return 0;
}
END
}

judge_sum() {
    exits "$1" "$ROOT/build/grader" judge --file="${2:-sum.c}" --tests=tests --locate=on --format=json
    sed -n '/"suspects": \[$/,/^ *\],\{0,1\}$/p' out >suspects
}

# Usage: first_is LINE SED_SCRIPT
first_is() {
    [ -d tests ] || sum_tests
    sum_program "$2"
    judge_sum 1
    same "$(values line suspects | cut -d ' ' -f 1)" "$1"
}

accuracy() {
    (cd "$ROOT" && sh grader/bench/accuracy.sh grader/tests/slips/labels.txt "$1") >ranks
}

test_a_harmless_memory_error_hides_no_other_fault() {
    slow
    needs_sanitizers
    overflow='sprintf(__builtin_malloc(3), "%d", 100 + count);'
    first_is 11 "6s/\$/ $overflow $overflow/; 11s/+=/-=/"
    has suspects 'but does not mend everything'
    has suspects '"line": 6'
    lacks suspects '"sure": true'
}

test_a_program_that_prints_nothing_is_shown_where_it_ends() {
    slow
    first_is 7 '7,13d'
    has suspects 'has printed nothing'
}

test_a_slip_gets_its_line_and_the_report_keeps_the_mend_back() {
    first_is 11 '11s/+=/-=/'
    has suspects 'Changing this line makes all 5 tests pass.'
    has suspects '"source": "sum -= number;"'
    lacks out 'sum += number'
}

test_remembered_suspects_give_way_when_the_file_changes() {
    first_is 11 '11s/+=/-=/'
    first_is 12 '1G; 11s/+=/-=/'
}

test_a_correct_program_gets_none() {
    sum_tests
    sum_program ''
    judge_sum 0
    has out '"suspects": []'
}

test_a_wrong_word_is_mended_from_the_answer() {
    first_is 13 '13s/Sum: /The total is /'
    same "$(values sure suspects | cut -d ' ' -f 1)" true
}

test_a_slip_in_a_stage_is_found_through_its_cunit_tests() {
    slow
    accuracy three-directions
    has ranks 'Of 1: 1 first'
}

test_an_unset_variable_a_short_array_and_a_hang_are_found() {
    slow
    needs_sanitizers
    first_is 5 '5s/ = 0//'
    first_is 4 '4s/4/3/'
    first_is 9 '9s/i++/i += 0/'
}

test_an_omitted_statement_is_blamed_on_a_neighbor() {
    slow
    sum_tests
    cat >sum.c <<'END'
#include <stdio.h>
int main(void)
{
    int count, number, sum = 0;
    scanf("%d", &count);
    while (count > 0) {
        if (scanf("%d", &number) != 1)
            return 1;
        sum += number;
    }
    printf("Sum: %d\n", sum);
}
END
    judge_sum 1
    has suspects 'Adding a statement next to this line'
}

test_two_faults_are_both_found() {
    slow
    sum_tests
    sum_program '9s/i = 0/i = 1/; 13s/Sum/sum/'
    judge_sum 1
    same "$(values line suspects | cut -d ' ' -f 1,2 | tr ' ' '\n' | sort -n | paste -s -d ' ' -)" '9 13'
    has suspects 'with 1 other change, makes all 5 tests pass'
    lacks suspects '"sure": true'
}

test_cpp_is_searched_too() {
    slow
    command -v c++ >/dev/null || skip 'there is no C++ compiler'
    sum_tests
    cat >sum.cpp <<'END'
#include <iostream>
#include <vector>
using namespace std;
int main()
{
    int count;
    cin >> count;
    vector<int> numbers(count);
    for (auto &number : numbers)
        cin >> number;
    long long sum = 0;
    for (size_t i = 1; i < numbers.size(); i++)
        sum += numbers[i];
    cout << "Sum: " << sum << endl;
}
END
    judge_sum 1 sum.cpp
    same "$(values line suspects | cut -d ' ' -f 1)" 12
}

test_clang_finds_the_same_line() {
    slow
    command -v clang >/dev/null || skip 'there is no clang'
    first_is 9 '9s/i = 0/i = 1/'
    exits 1 "$ROOT/build/grader" judge --file=sum.c --tests=tests --locate=on --format=json --cc=clang
    has out '"line": 9, "reason": "Changing this line makes all 5 tests pass."'
}

test_one_core_gives_the_suspects_that_all_do() {
    slow
    command -v taskset >/dev/null || skip 'there is no taskset'
    cp "$ROOT/grader/tests/slips/search-and-center.c.txt" main.c
    core=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
    for prefix in "taskset -c $core" env; do
        # shellcheck disable=SC2086 # The prefix is several words.
        exits 1 $prefix "$ROOT/build/grader" judge --file=main.c --locate=on --format=json
        sed -n '/"suspects": \[$/,/^ *\],\{0,1\}$/p' out >"${prefix%% *}.json"
    done
    same "$(cat taskset.json)" "$(cat env.json)"
}

test_a_program_that_removes_files_is_not_edited() {
    sum_tests
    sum_program '11s/+=/-=/; 14s/^/char name[] = "absent"; if (count > 9) remove(name);/'
    judge_sum 1
    lacks out 'Changing this line'
}

test_an_untouched_stub_is_no_suspect() {
    slow
    fresh_course
    solve turtle/1-walk
    echo '// Begun.' >>exercises/turtle/2-routes/routes.c
    exits 1 build/grader grade --stage=turtle/2 --locate=on --format=json
    has out '"status": "failed"'
    has out '"suspects": []'
}

test_most_known_slips_are_among_the_suspects() {
    slow
    accuracy .c.txt
    has ranks 'Of 15:'
    # Some are beyond the search, such as rows that are counted from the bottom.
    [ "$(grep -c ': rank ' ranks)" -ge 12 ] || fail "too many are missed: $(cat ranks)"
}

run_tests
