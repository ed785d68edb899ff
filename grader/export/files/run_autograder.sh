#!/bin/bash
# Gradescope copies this to /autograder and runs it there for each submission.
set -euo pipefail
cd "$(dirname "$0")"
# A minute under Gradescope's default timeout. Raise the two together.
seconds=${AUTOGRADER_SECONDS:-540}
# Students' programs run as another user, who must not read the tests or write the results.
chmod go-rwx source results
rm -f results/results.json
# The results are whole at every moment, so they count however the grader ends.
timeout --signal=KILL $((seconds + 20)) source/course/build/grader-class gradescope \
    --seconds="$seconds" --out=results/results.json submission || test -s results/results.json
