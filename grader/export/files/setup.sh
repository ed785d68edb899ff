#!/bin/bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")/course"
if ! command -v make >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends make
fi
sh grader/setup/need.sh student class
# A container reports its host's cores, and has no memory for a compiler on each.
sh grader/setup/compile.sh -j2 build/grader build/grader-class
# Students' programs run as another user, who must not read the tests or the checkers.
chmod go-rwx . ..
