#!/bin/sh
# Prints C that lists each `const TYPE name =` of the sources, as `all_types`.
# Usage: registry.sh 'TYPE...' SOURCE...
set -eu
types=$1
shift
printf '#include "%s"\n' cli/subcommand.h unit/figure.h unit/mistake.h
for type in $types; do
    names=$(sed -n "s/^const $type \([a-z0-9_]*\) =.*/\1/p" "$@" </dev/null)
    for name in $names; do
        echo "extern const $type $name;"
    done
    echo "const $type *const all_$(echo "$type" | tr '[:upper:]' '[:lower:]')s[] = {"
    for name in $names; do
        echo "    &$name,"
    done
    echo '    NULL};'
done
