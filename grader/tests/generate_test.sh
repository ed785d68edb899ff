#!/bin/sh
# What `make generate` writes into the manual from the code and the manifest.
# shellcheck disable=SC2016 # The backticks are Markdown's.
. grader/tests/lib.sh

# Prints the ids that begin the rows of the tables in some files.
ids_in() {
    sed -n 's/^| `\([a-z][a-z]*-[a-z-]*\)`.*/\1/p' "$@" | sort -u
}

test_only_the_instructors_tables_name_mistakes_and_drift_is_found() {
    fresh_course
    printf '<!-- mistakes: turtle/1 -->\nAfter.\n' | tee docs/more.md >solutions/more.md
    sed 's/"points": [0-9.]*/"points": 77/' "$ROOT/exercises/course.json" >exercises/course.json
    exits 1 build/grader generate --check
    for page in docs/more.md solutions/more.md docs/authoring.md; do
        has out "out of date: $page"
    done
    exits 0 build/grader generate
    has docs/authoring.md '"points": 77'
    has solutions/more.md '| `exit-not-final` | 1 | Your'
    has docs/more.md "| \`turtle/1-walk\` | $(grep -c '^| `' solutions/more.md) |"
    has docs/more.md '[Out is out](../lessons/turtle/1-walk.md#out-is-out)'
    lacks docs/more.md exit-not-final
    same "$(tail -n 2 docs/more.md | paste -s -d / -)" /After.
    sed '/exit-not-final/d' solutions/more.md >saved && mv saved solutions/more.md
    exits 1 build/grader generate --check
    same "$(grep 'out of date' out)" 'out of date: solutions/more.md'
}

test_the_teaching_notes_name_only_mistakes_that_there_are() {
    for unit in "$ROOT"/solutions/*/; do
        ids_in "$unit/mistakes.md" >known
        # The engine names this one in every unit, so no unit's table has it.
        echo reads-arguments | sort -o known - known
        has known -
        is_empty "$(ids_in "$unit"/*.teaching.md | comm -23 - known)"
    done
}

run_tests
