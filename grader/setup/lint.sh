#!/bin/sh
# Checks the format, warnings under gcc and clang, clang-tidy, the scripts and generated files.
# Usage: lint.sh [FILE...]. With files, it checks only those, and not what is generated.
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL
. grader/setup/homebrew.sh

check_source() {
    flags="$FLAGS"
    case $1 in
    solutions/*) flags="$flags -Iexercises/$(dirname "${1#solutions/}")" ;;
    # Corpus programs are written as students write, and the wrong ones draw warnings on
    # purpose. They must compile, and the .clang-tidy beside them says what else must hold.
    grader/*/corpus/*) flags="-std=gnu11 -w -Iexercises/$(echo "$1" | cut -d / -f 2,4)" ;;
    esac
    # shellcheck disable=SC2086 # The flags are words.
    gcc $flags -Werror -O1 -S -o /dev/null "$1" && clang $flags -Werror -fsyntax-only "$1" &&
        { report=$(clang-tidy --quiet "$1" -- $flags 2>&1) || ! echo "$report"; }
}

if [ "${1:-}" = --source ]; then
    check_source "$2"
    exit
fi

if [ $# = 0 ]; then
    files=$(find .ci lessons exercises solutions grader docs -type f)
else
    files=$(find "$@" -type f)
fi
files=$(echo "$files" | sort)
# Runs a command on the files whose names match. Usage: on PATTERN XARGS_ARGUMENT...
on() {
    matching=$(echo "$files" | grep -E "$1") || return 0
    shift
    echo "$matching" | xargs "$@"
}

FLAGS=$(make -s -f grader/setup/build.mk flags)
export FLAGS
status=0
echo 'clang-format'
on '\.(c|h|cpp)$' clang-format --dry-run -Werror || status=1
echo 'lines that the book would wrap'
# clang-format leaves a long comment as it is.
# shellcheck disable=SC2016 # The dollar is awk's.
on '^(exercises|solutions|lessons)/.*\.[ch]$' awk \
    'length($0) > 96 { print FILENAME ":" FNR ": over 96 columns"; found = 1 } END { exit found }' ||
    status=1
echo 'files that include each other'
# A .c file and its header count as one. Every pair is found, whichever files were named.
find grader -name '*.[ch]' ! -path '*/corpus/*' -exec grep '^#include "' /dev/null {} + |
    sed -E 's|^grader/(.*)\.[ch]:#include "(.*)\.h".*|\1 \2|' |
    awk '$1 != $2 && !seen[$1, $2]++ && (($2, $1) in seen) { print $1 " and " $2; found = 1 }
        END { exit found }' || status=1
echo 'shellcheck'
on '\.sh$|^\.ci/run$' shellcheck -x || status=1
echo 'gcc, clang and clang-tidy'
on '\.c$' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0" --source || status=1
if [ $# = 0 ]; then
    echo 'skeletons, figures and listings'
    build/grader generate --check || status=1
    echo 'commands in the lessons and the manual'
    build/grader transcripts || status=1
fi
exit "$status"
