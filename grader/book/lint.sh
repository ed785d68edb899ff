#!/bin/sh
# Checks the book's JavaScript and Lua, and the course's formulas. Run it from the course's root.
# Usage: lint.sh [--strict]. With that flag, a missing lua-language-server is a failure.
set -eu
status=0

echo 'tsc'
tsc --allowJs --checkJs --strict --noEmit --noUnusedLocals --target es2021 \
    --lib es2021,dom,dom.iterable --typeRoots grader/book/site grader/book/site/*.js || status=1
tsc --allowJs --checkJs --strict --noEmit --noUnusedLocals --target es2021 \
    --lib es2021,dom,dom.iterable --typeRoots grader/class/pages grader/class/pages/*.js || status=1

echo 'luacheck'
luacheck --quiet --no-color --config docs/settings/luacheckrc grader/book/filters || status=1

echo 'formulas'
find . -name '*.md' ! -path './build/*' ! -path './.*' ! -path './exercises/*' -exec \
    pandoc --from=gfm --to=plain --lua-filter=grader/book/filters/git_host.lua \
    --output=/dev/null {} + || status=1

if command -v lua-language-server >/dev/null; then
    echo 'lua-language-server'
    work=$PWD/build/book/luals
    mkdir -p "$work"
    lua-language-server --check=grader/book/filters --checklevel=Warning \
        --logpath="$work" --metapath="$work" >"$work/out" || { cat "$work/out" && status=1; }
elif [ "${1:-}" = --strict ]; then
    echo 'lua-language-server is not on PATH, and --strict needs it.' >&2
    status=1
else
    echo "skip the Lua filters' types: lua-language-server is not on PATH"
fi
exit "$status"
