#!/bin/sh
# Typesets STEM.tex, and fails on a missing glyph, a dead reference or text far into the margin.
# Usage: typeset.sh STEM PDF
set -eu
stem=$1 pdf=$2
MOST_PASSES=5
MOST_OVERHANG_PT=18

refuse() {
    printf '%s: %s See %s.log.\n' "$pdf" "$1" "$stem" >&2
    # What a broken pass leaves behind would break the next one too.
    rm -f "$stem.aux" "$stem.toc"
    exit 1
}

# Shows the log's lines that match, and the next two. Usage: logged PATTERN
logged() {
    grep -a -m 5 -A 2 -E "$1" "$stem.log" >&2
}

page_numbers() {
    grep -a -h '^\\newlabel' "$stem.aux" 2>/dev/null | cksum
}

mkdir -p "$(dirname "$pdf")"
rm -f "$pdf"
[ ! -e "$stem.unfinished" ] || rm -f "$stem.aux" "$stem.toc"
touch "$stem.unfinished"
pass=1
while :; do
    before=$(page_numbers)
    max_print_line=1000 xelatex -no-pdf -no-shell-escape -halt-on-error -interaction=batchmode \
        -output-directory="$(dirname "$stem")" "$stem.tex" >/dev/null ||
        { logged '^!|^l\.[0-9]' || true; refuse 'LaTeX stopped.'; }
    [ "$before" != "$(page_numbers)" ] || break
    [ "$pass" -lt "$MOST_PASSES" ] || refuse 'Its page numbers do not settle.'
    pass=$((pass + 1))
done
rm "$stem.unfinished"

! logged '^Missing character' || refuse 'No font has that character.'
! logged 'Reference .* undefined' || refuse 'A cross-reference leads nowhere.'
LC_ALL=C awk -v most="$MOST_OVERHANG_PT" '
    /^Overfull .[hv]box/ && substr($3, 2) + 0 > most { print; getline; print; found = 1 }
    END { exit found }' "$stem.log" >&2 || refuse 'Something does not fit the page.'

# -C 0x10 keeps the destinations that only other lessons' PDFs link to.
xdvipdfmx -q -E -C 0x10 -V 7 -o "$stem.pdf" "$stem.xdv"
mv "$stem.pdf" "$pdf"
