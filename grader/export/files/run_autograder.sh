#!/bin/bash
# Gradescope copies this to /autograder and runs it there for each submission.
set -euo pipefail
cd "$(dirname "$0")"
exec source/course/build/grader-class gradescope --stage="$(cat source/stages.txt)" \
    --out=results/results.json submission
