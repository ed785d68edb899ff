#!/bin/sh
# A challenge's weight makes a measured test count several times, and leaves the others alone.
. grader/tests/lib.sh

# Makes tromino/5 a challenge whose one tier pays half, so that no clock decides the score.
# Usage: weigh EXTRA_KEYS [EARLIER_TIERS]
weigh() {
    challenge="\"challenge\": {\"measure\": \"time\", $1 \"tiers\": [${2:-}{\"share\": 0.5}]},"
    sed "s|\"id\": \"tromino/5-judge\",|& $challenge|" "$ROOT/exercises/course.json" \
        >exercises/course.json
}

test_a_measured_test_counts_as_its_weight() {
    fresh_course
    echo '[{"input": ["1 1 1"]}, {"input": ["2 2 3"], "best": 100}]' >grader/tromino/cases/tiling.json
    weigh ''
    exits 0 build/grader grade --stage=tromino/5 --from=solutions
    has out '9 of 12 points'
    weigh '"weight": 3,'
    exits 0 build/grader grade --stage=tromino/5 --from=solutions
    has out '7.5 of 12 points'
    weigh '"weight": 0,'
    exits 2 build/grader grade --stage=tromino/5 --from=solutions
    has err 'weight must be from 1 to 1000'
}

test_the_report_shows_the_time_that_earns_all_and_the_way_to_points_left() {
    fresh_course
    echo '[{"input": ["1 1 1"]}, {"input": ["2 2 3"], "best": 100}]' >grader/tromino/cases/tiling.json
    weigh '' '{"within": 4, "share": 0.5},'
    exits 0 build/grader grade --stage=tromino/5 --from=solutions
    has out 'goal 400 ms'
    has out 'Next: tromino/5-judge has points left, for more speed.'
    has out 'make hint STAGE=tromino/5-judge'
}

run_tests
