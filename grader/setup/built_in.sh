#!/bin/sh
# Runs a check of the grader and its built-in stages. Those checks know the stages by name and
# hold them to the book's rules, so a course with plain stages is checked in a copy without them.
# Usage: built_in.sh COMMAND...
set -eu
plain=$(build/grader stages --plain | cut -f 1)
[ -n "$plain" ] || exec "$@"
echo 'Plain stages are left out. Check them with make grade FROM=solutions'

copy=$(mktemp -d "${TMPDIR:-/tmp}/course-built-in.XXXXXX")
trap 'rm -rf "$copy"' EXIT
trap 'exit 130' INT TERM
chmod go+rx "$copy"
mkdir "$copy/build"
for part in Makefile README.md LICENSE docs lessons exercises solutions grader .ci .clang-* .git?*; do
    [ ! -e "$part" ] || cp -Rp "$part" "$copy"
done
build/grader built-in >"$copy/exercises/course.json"
for part in build/obj build/programs build/warden build/grader*; do
    [ ! -e "$part" ] || cp -Rp "$part" "$copy/build"
done
cd "$copy"
units=$(build/grader stages | cut -d / -f 1)
for id in $plain; do
    echo "$units" | grep -qxF "${id%/*}" || id=${id%/*}
    for place in lessons exercises solutions; do rm -rf "${place:?}/$id" "$place/$id".*; done
done
"$@"
