#!/bin/sh
# How often the suspects are right, on programs whose faulty lines are known.
# Usage, from the course's root: sh grader/bench/accuracy.sh LABELS [WORD]
#
# Each line of LABELS has a program, what it is judged by, and its faulty lines. The second is a
# folder of tests, a stage, or the file of solutions/ that the program replaces. Paths start at
# the folder of LABELS, and a program's name may end in an extra .txt. WORD picks some lines.
set -eu
folder=$(dirname "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

report() {
    if [ -f "solutions/$2" ]; then
        copy=$work/solutions/$2
        rm -rf "$work/solutions" && cp -R solutions "$work" && cp "$folder/$1" "$copy"
        set -- grade --stage="${2%/*}" --from="$work/solutions"
    else
        copy=$work/$(basename "$1" .txt)
        cp "$folder/$1" "$copy"
        if [ -d "$folder/$2" ]; then set -- --tests="$folder/$2"; else set -- --stage="$2"; fi
        set -- judge --file="$copy" "$1"
    fi
    build/grader "$@" --locate=on --format=json >"$work/report" || [ $? = 1 ]
}

grep -F -- "${2:- }" "$1" | while read -r program judged_by lines; do
    report "$program" "$judged_by" </dev/null
    awk -v program="$program" -v copy="\"$copy\"," -v lines=" $lines " '
        /^ *"suspects": \[$/ { inside = 1 }
        /^ *\],?$/ { inside = 0 }
        inside && $1 == "\"file\":" { count++; is_copy = $2 == copy }
        inside && $1 == "\"line\":" && is_copy && !rank && index(lines, " " $2 + 0 " ") { rank = count }
        inside && /"sure": true/ { sure = " sure" }
        END { print program ": " (rank ? "rank " rank : "missed") sure }' "$work/report"
done | awk '
    { print; first += /rank 1/; three += / rank /; sure += / sure$/; right += /rank 1 sure$/ }
    END { printf "Of %d: %d first, %d among three; %d of %d sure ones right\n", NR, first, three, right, sure }'
