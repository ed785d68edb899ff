#!/bin/sh
# The helpers of the shell suites can fail, in each way that a test goes wrong unseen.
. grader/tests/lib.sh

# Runs a suite of one test with this body. Usage: outcome_is ok|FAIL|slow BODY
outcome_is() {
    mkdir -p grader/tests
    cp "$ROOT/grader/tests/lib.sh" grader/tests
    printf '. grader/tests/lib.sh\n%s_it() {\necho "a  b" >there\n%s\n}\nrun_tests\n' test "$2" >suite
    env FULL="${full:-}" sh suite >out 2>&1
    same "$(tail -n 1 out | cut -d ' ' -f 1): $2" "$1: $2"
}

# shellcheck disable=SC2016 # The bodies are for the inner shell.
test_sound_tests_pass() {
    outcome_is ok 'has there "a b"; lacks there c; same a a; is_empty "$(sed d there)"'
    outcome_is slow 'slow; fail'
    full=1
    outcome_is ok 'slow; same a a'
}

test_a_text_is_looked_for_only_in_a_file() {
    outcome_is FAIL 'lacks absent text'
    outcome_is FAIL 'lacks . text'
    outcome_is FAIL 'has there ""'
    outcome_is FAIL 'lacks there "a  b"'
    outcome_is FAIL 'lacks there c a'
}

# shellcheck disable=SC2016 # As above.
test_a_failure_is_not_lost() {
    outcome_is FAIL 'same "a$(has there c)" a'
    outcome_is FAIL 'same a a; same a b | cat'
    outcome_is FAIL '(same a b) || true; skip "no excuse"'
    outcome_is FAIL 'is_empty "$(cat absent)"'
    outcome_is FAIL 'is_empty "$(no_such_command | sort)"'
}

# shellcheck disable=SC2016 # As above.
test_a_test_must_assert_something() {
    outcome_is FAIL 'for word in $(true); do same a b; done'
    outcome_is FAIL 'same "$(values score there)" "$(values max_score there)"'
    outcome_is FAIL "$(printf 'same a a; }\ntest_it() { same a a')"
}

run_tests
