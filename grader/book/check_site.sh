#!/bin/sh
# Checks the book's own code, and what `make docs` has built. Run it from the course's root.
# Usage: check_site.sh [--strict]. The flag is lint.sh's.
set -eu
[ -f build/site/index.html ] || { echo 'Run make docs first.' >&2 && exit 2; }
sh grader/setup/need.sh pdf docs browser </dev/null
status=0

sh grader/book/lint.sh "$@" || status=1
echo 'links'
sh grader/book/tests/links.sh build/site || status=1

echo 'browser, pages and publishing, side by side'
for suite in browser pages publishing; do
    { sh "grader/book/tests/$suite.sh" || echo "FAIL $suite broke off"; } \
        </dev/null >"build/book/$suite-tests.log" 2>&1 &
done
wait
for log in build/book/browser-tests.log build/book/pages-tests.log \
    build/book/publishing-tests.log; do
    cat "$log"
    if grep -q '^FAIL ' "$log" || ! grep -q '^ok ' "$log"; then status=1; fi
done
exit "$status"
