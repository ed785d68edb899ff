#!/bin/sh
# Runs Doxygen once for each unit's exercises and once for the grader. Doxygen takes two structs
# of one name for the same struct, and each unit has its own Cell.
set -eu
status=0

# Usage: document PART FOLDER...
document() {
    part=$1
    shift
    twice=$(find "$@" -name '*.h' ! -path '*/corpus/*' -exec cat {} + |
        sed -n 's/^} \([A-Za-z]*\);.*/\1/p' | sort | uniq -d | paste -s -d ' ' -)
    [ -z "$twice" ] || { echo "Two headers under $1 define a type named $twice." >&2 && status=1; }
    rm -rf "build/book/reference/$part"
    REFERENCE_PART=$part REFERENCE_INPUT="$*" doxygen docs/settings/Doxyfile || status=1
    # Its scripts and styles, and the lists of names that the site's search stands in for.
    (cd "build/site/reference/$part" && rm -f ./*.js ./*.css ./*.png ./*.svg annotated.html \
        classes.html functions.html functions_[a-z]*.html globals.html globals_[a-z]*.html)
}

stages=$(cut -d / -f 1 build/book/stages.tsv)
for unit in $(echo "$stages" | uniq); do
    find "exercises/$unit" -name '*.h' | grep -q . || continue
    document "$unit" "exercises/$unit" exercises/given
done
document grader grader
exit "$status"
