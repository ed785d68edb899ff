#!/bin/sh
# A detector that asks about a CUnit test or check which does not exist is silent for ever.
. grader/tests/lib.sh

# The C files under a folder, on one line.
sources() {
    find "$1" -name '*.[ch]' ! -path '*/corpus/*' ! -path '*/tests/*' ! -path '*/figures/*' \
        ! -path '*/bench/*' -exec cat {} + | tr -s '\n ' '  ' | sed 's/( /(/g'
}

# Prints the names that the detectors in one folder use and the CUnit tests in another lack.
# A test's name may reach its call through a table, so any string of that form counts as one.
unknown_names() {
    sources "$1" >detectors
    sources "$2" >tests
    grep -Eo '"[a-z0-9]+(_[a-z0-9]+){2,}"' detectors | tr -d '"' | sort -u | while read -r name; do
        grep -Fq "UNIT_TEST($name)" tests || echo "$name"
    done
    grep -Eo 'unit_failed_check\([^)]*\)' detectors | sed 's/.*, "*//; s/"*)$//' | while read -r name; do
        grep -Fq -e "EXPECT_CHECK(\"$name\"" -e "EXPECT_EQUAL(\"$name\"" tests || echo "$name"
    done
}

test_detectors_ask_about_tests_and_checks_that_exist() {
    for cases in "$ROOT"/grader/*/cases; do
        unit=$(basename "${cases%/cases}")
        is_empty "$(unknown_names "$ROOT/grader/$unit" "$ROOT/exercises/$unit")"
    done
}

test_a_misspelled_test_or_check_is_found() {
    mkdir unit stage
    echo 'UNIT_TEST(a_sum_is_right); EXPECT_EQUAL("sum", a, b, "")' >stage/test.c
    cat >unit/mistakes.c <<'END'
unit_failed_check(probe, "a_sum_is_right", "sum") && unit_passed(probe, "a_sum_is_rihgt") &&
    unit_failed_check(
        probe, "a_sum_is_right",
        "total")
END
    same "$(unknown_names unit stage | paste -s -d ' ' -)" 'a_sum_is_rihgt total'
}

run_tests
