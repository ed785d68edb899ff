#!/bin/sh
# Settles a handout into its folder, which may hold earlier handouts and a student's work. Every
# make runs this first, so it needs no compiler. docs/handouts.md has the rules.
set -eu
export LC_ALL=C
edition=grader/edition
backup=''

first_line() {
    line=''
    if [ -f "$1" ]; then IFS= read -r line <"$1" || true; fi
}

# Moves a file into this run's folder of backups. Nothing is ever deleted outside build/.
set_aside() {
    if [ -z "$backup" ]; then
        mkdir -p .course/backups
        backup=$(mktemp -d ".course/backups/handout-$(date +%Y-%m-%d)-XXXXXX")
    fi
    mkdir -p "$backup/${1%/*}"
    mv "$1" "$backup/$1"
}

# Never leaves half a file, which would pass for the student's work.
copy() {
    mkdir -p "${2%/*}"
    cp "$1" "$2.$$"
    mv -f "$2.$$" "$2"
}

# Line ends, final ones and a byte order mark are an editor's doing, and no work.
same_text() {
    [ "$(plain_text "$1")" = "$(plain_text "$2")" ]
}
plain_text() {
    tr -d '\r' <"$1" | sed "1s/^$(printf '\357\273\277')//"
}

# A unit of an earlier handout was written against that handout's engine.
unit_still_builds() {
    first_line "$edition/engine.txt"
    engine=$line
    first_line "$1"
    [ "$line" != "$engine" ] || return 0
    sh grader/setup/need.sh student || exit
    flags=$(MAKEFLAGS='' make -s -f grader/setup/build.mk flags) || exit
    # shellcheck disable=SC2046,SC2086 # These are lists of words.
    cc $flags -fsyntax-only -Werror=implicit-function-declaration \
        -Werror=incompatible-pointer-types -Werror=int-conversion \
        $(grep '\.c$' "$1") 2>/dev/null
}

# The build takes every source that it finds, so those that no handout lists any more must go.
clear_stale_files() {
    kept='edition|skeletons|stages'
    for list in "$edition"/units/*.txt; do
        [ -f "$list" ] || continue
        unit=$(basename "$list" .txt)
        if unit_still_builds "$list"; then
            kept="$kept|$unit/cases"
        else
            set_aside "$list"
            if [ -d "grader/stages/$unit" ]; then set_aside "grader/stages/$unit"; fi
        fi
    done
    listed=$(cat "$edition/engine.txt" && find "$edition" -path '*/units/*.txt' -exec cat {} +)
    stale=$(find grader -type f ! -name '.*' | grep -Ev "^grader/($kept)/" |
        grep -vxF -e "$listed" || true)
    while IFS= read -r file; do
        if [ -f "$file" ]; then set_aside "$file"; fi
    done <<END
$stale
$(cat "$edition/withheld.txt")
END
    find grader -depth -type d -empty -exec rmdir {} \;
}

# grader/skeletons/ holds what the student's files were laid out from.
renew_skeletons() {
    renewed=0
    while IFS= read -r name; do
        new=$edition/skeletons/$name old=grader/skeletons/$name work=exercises/$name
        if [ -z "$name" ] || [ ! -f "$old" ] || cmp -s "$old" "$new"; then continue; fi
        if [ -f "$work" ] && same_text "$work" "$old"; then
            copy "$new" "$work"
            renewed=$((renewed + 1))
        elif [ -f "$work" ] && ! same_text "$work" "$new" && ! same_text "$old" "$new"; then
            set_aside "$old"
            echo "The skeleton of $work has changed. Your file stays as it is."
            echo "  The new one:  $old"
            echo "  What changed: diff -u $backup/$old $old"
        fi
        copy "$new" "$old"
    done <<END
$skeletons
END
    [ $renewed = 0 ] || echo "Skeletons that you had not touched, and are now renewed: $renewed."
}

lay_out_missing() {
    laid=0
    while IFS= read -r name; do
        [ -n "$name" ] || continue
        new=$edition/skeletons/$name work=exercises/$name
        [ -e "grader/skeletons/$name" ] || copy "$new" "grader/skeletons/$name"
        if [ ! -e "$work" ] && [ ! -L "$work" ]; then
            copy "$new" "$work"
            laid=$((laid + 1))
        fi
    done <<END
$skeletons
END
    [ $laid = 0 ] || echo "New files for you to fill in, under exercises/: $laid."
}

name_lost_stages() {
    lost=''
    for folder in grader/skeletons/*/*; do
        stage=${folder#grader/skeletons/}
        if [ -d "exercises/$stage" ] && [ ! -f "grader/stages/$stage.json" ]; then
            lost="$lost $stage"
        fi
    done
    [ -n "$lost" ] || return 0
    echo "These stages are from an older version of the course, which this grader cannot grade:"
    echo "$lost" | fold -s -w 76 | sed 's/^ */  /'
    echo 'Your files for them stay in exercises/. A new handout that has them brings them back.'
}

first_line "$edition/id.txt"
id=$line
skeletons=$(cd "$edition/skeletons" && find . -type f ! -name '.*' | cut -c 3- | sort)
first_line "$edition/settled.txt"
settled=$line
first_line build/edition.txt
# An unzipped file has the date of its zip, so dates do not tell make what is out of date.
if [ "$settled" != "$id" ] || [ "$line" != "$id" ]; then
    rm -rf build/obj build/grader build/grader-* build/warden
    mkdir -p build
    echo "$id" >build/edition.txt
fi
if [ "$settled" = "$id" ]; then
    lay_out_missing
    exit
fi
renew_skeletons
lay_out_missing
clear_stale_files
name_lost_stages
echo "$id" >"$edition/settled.txt"
