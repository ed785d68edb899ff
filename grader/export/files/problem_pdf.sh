#!/bin/sh
# Typesets an ICPC package's statement, limits and samples as its problem.pdf.
# Usage: problem_pdf.sh PACKAGE SECONDS MEGABYTES
set -eu
package=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$package"/problem_statement/* "$package"/data/sample/* "$work"
cd "$work"

show() {
    printf '\\subsection*{%s}\n' "$1"
    if [ "$(wc -c <"$2")" -le 2000 ]; then
        printf '\\VerbatimInput[frame=single,obeytabs]{%s}\n' "$2"
    else
        echo 'Too long to print. Download it from the judge.'
    fi
}

{
    cat <<'END'
\documentclass[11pt]{article}
\usepackage[a4paper,margin=25mm]{geometry}
\usepackage{amsmath,amssymb,graphicx,fancyvrb,fontspec}
\usepackage[hidelinks]{hyperref}
\IfFontExistsTF{Charis SIL}{\setmainfont{Charis SIL}}{}
\setmonofont{DejaVu Sans Mono}[Scale=MatchLowercase]
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\newcommand{\problemname}[1]{\begin{center}{\LARGE\bfseries #1\par}\limitsline\end{center}}
END
    printf '\\newcommand{\\limitsline}{Time limit: %s s\\qquad Memory limit: %s MB}\n' "$2" "$3"
    printf '%s\n' '\begin{document}' '\input{problem.en.tex}'
    number=0
    for input in *.in; do
        number=$((number + 1))
        show "Sample input $number" "$input"
        show "Sample output $number" "${input%.in}.ans"
    done
    printf '%s\n' '\end{document}'
} >problem.tex
if ! xelatex -interaction=nonstopmode -halt-on-error -no-shell-escape problem.tex >log 2>&1; then
    grep -A 4 '^!' log >&2 || tail log >&2
    exit 1
fi
cp problem.pdf "$package"
