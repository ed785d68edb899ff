#!/bin/sh
# Checks the book's own code, and what `make docs` has built. Run it from the course's root.
set -eu
[ -f build/site/index.html ] || { echo 'Run make docs first.' >&2 && exit 2; }
sh grader/setup/need.sh pdf docs browser </dev/null
status=0

echo 'tsc'
tsc --allowJs --checkJs --strict --noEmit --noUnusedLocals --target es2021 \
    --lib es2021,dom,dom.iterable --typeRoots grader/book/site grader/book/site/*.js || status=1
echo 'luacheck'
luacheck --quiet --no-color --config docs/settings/luacheckrc grader/book/filters || status=1
if command -v lua-language-server >/dev/null; then
    echo 'lua-language-server'
    lua-language-server --check=grader/book/filters --checklevel=Warning \
        --logpath="$PWD/build/book/luals" --metapath="$PWD/build/book/luals" \
        >build/book/luals.log || { cat build/book/luals.log && status=1; }
else
    echo "skip the Lua filters' types: lua-language-server is not on PATH"
fi
echo 'links'
sh grader/book/tests/links.sh build/site || status=1
for suite in browser publishing; do
    echo "$suite"
    log=build/book/$suite-tests.log
    { sh "grader/book/tests/$suite.sh" </dev/null 2>&1 || echo "FAIL $suite broke off"; } | tee "$log"
    if grep -q '^FAIL ' "$log" || ! grep -q '^ok ' "$log"; then status=1; fi
done
exit "$status"
