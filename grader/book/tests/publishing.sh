#!/bin/sh
# Tests book.mk on the small course in sample/. It needs TeX, so check_site.sh runs it.
. grader/tests/lib.sh
unset MAKEFLAGS MFLAGS MAKELEVEL

sample_course() {
    mkdir -p 'мой курс/build' 'мой курс/grader' 'мой курс/docs'
    cd 'мой курс' || exit
    cp -R "$ROOT"/grader/book/tests/sample/* .
    cp -R "$ROOT/grader/book" grader
    rm -r grader/book/tests
    cp -R "$ROOT/docs/settings" docs
    printf '#!/bin/sh\ncat stages.tsv\n' >build/grader
    chmod +x build/grader
}

# Usage: book STATUS TARGET
book() {
    exits "$1" make -f grader/book/book.mk "$2"
}

typeset_again() {
    book 0 pdf
    same "[$(sed -n 's|^Typesetting build/pdf/||p' out | sort | paste -s -d ' ' -)]" "[$1]"
}

# Prints the page of the book that a text first names, as in "WORDS [p. 7]".
# Usage: page_named_after WORDS FILE
page_named_after() {
    number=$(sed -n "s/.*$1[^A-Za-z]*p\.[^0-9]*\([0-9]*\).*/\1/p" "$2" | head -n 1)
    # The cover and the contents come before page 1.
    pdftotext -layout -f $((number + 2)) -l $((number + 2)) build/pdf/book.pdf -
}

# A handout of the first unit alone.
sample_handout() {
    sample_course
    rm -r solutions lessons/two
    sed '/Go on to/d' lessons/one/1-first.md >saved
    mv saved lessons/one/1-first.md
    sed '/^## Answer 2/,$d' lessons/one/1-first.answers.md >saved
    mv saved lessons/one/1-first.answers.md
    head -n 1 "$ROOT/grader/book/tests/sample/stages.tsv" >stages.tsv
}

test_each_edition_holds_what_it_should_and_only_changes_are_typeset() {
    sample_course
    seq -f 'int line_%g;' 150 >solutions/one/1-first/after.c
    book 0 docs
    for name in book one/1-first; do
        pdftotext "build/pdf/$name.pdf" text
        for wanted in END_OF_LINE Привет '┌───┬───┐' '50% & #1_{a}' 'a\b{c}→d' Vector; do
            has text "$wanted"
        done
        tr -s '\n ' '  ' <text | grep -q 'Go on to.*Answers.*Answer 1.*FOLDED reply.*Answer 2' ||
            fail "$name has no answers at its end"
        lacks text SECRET
        lacks text CONFIDENTIAL
    done
    pdftotext -layout build/pdf/book.pdf text
    same "$(grep -Eo 'An ampersand|Vector|FOLDED too|Golomb' text | xargs)" \
        'An ampersand Vector FOLDED too Golomb'
    # The pages that the links name are those of the answer and of its question.
    page_named_after Answer text >answers
    has answers 'FOLDED reply'
    page_named_after 'Question 2' answers >questions
    has questions 'Go on to'
    pdftotext build/pdf/instructor.pdf text
    for wanted in 'SECRET hint' 'CONFIDENTIAL floor' 'CONFIDENTIAL proof' \
        'CONFIDENTIAL answers' 'Two marks'; do
        has text "$wanted"
    done
    lacks text STUB
    same "$(grep -o 'Solution: [a-z]*.[ct]' text | tail -n 2 | xargs)" 'Solution: floor.t Solution: after.c'
    # A listing that runs across pages loses no line.
    same "$(grep -c 'int line_' text)" 150
    lacks text 'solution: begin'
    exits 1 grep -r CONFIDENTIAL build/site
    exits 1 grep SECRET build/site/lessons/one/1-first.html
    has build/site/lessons/one/1-first.html 'FOLDED reply'
    has build/site/search-pages.js 'An ampersand'
    has build/site/search-pages.js Golomb
    exits 1 grep -e SECRET -e FOLDED build/site/search-pages.js build/site/search-reference.js
    exits 1 test -e build/site/pdf/instructor.pdf
    exits 0 sh "$ROOT/grader/book/tests/links.sh" build/site
    echo '<a href="index.html#nowhere">' >build/site/stray.html
    exits 1 sh "$ROOT/grader/book/tests/links.sh" build/site

    # As an editor on Windows would save it.
    { printf '\357\273\277' && sed 's/$/\r/' lessons/one/1-first.md; } >saved
    mv saved lessons/one/1-first.md
    typeset_again ''
    echo 'One more word.' >>lessons/one/1-first.hints.md
    typeset_again 'instructor.pdf'
}

test_a_handout_builds_and_follows_its_figures() {
    sample_handout
    typeset_again 'bibliography.pdf book.pdf one/1-first.pdf primer.pdf welcome.pdf'
    sed 's/Vector/Changed/' lessons/one/figures/square.svg >saved
    mv saved lessons/one/figures/square.svg
    typeset_again 'book.pdf one/1-first.pdf'
}

test_faults_in_a_lesson_are_named() {
    sample_course
    printf '\n[a](gone.md) [b](one/1-first.md#gone) ![c](gone.svg) <details>\n' >>lessons/welcome.md
    book 2 pdf
    has err 'lessons/welcome.md: broken link: gone.md'
    has err 'not there: one/1-first.md#gone'
    has err 'gone.svg is missing'
    has err 'cannot show this HTML: <details>'
    printf '# Welcome\n\n<!-- widget: gone -->\n\n$\\gone$\n' >lessons/welcome.md
    book 2 site
    has err 'no widget named gone'
    has err 'MathML cannot show'
}

test_answers_that_do_not_match_the_questions_fail_the_build() {
    sample_course
    printf '\n## Answer 4\n\nOne too many.\n' >>lessons/one/1-first.answers.md
    for target in pdf site; do
        book 2 "$target"
        has err 'answers is 3, and of closing questions in lessons/one/1-first.md it is 2'
        has err '"## Answer 4" where "## Answer 3" is due'
    done
}

test_a_long_formula_is_cut_into_short_parts_and_loses_no_sign() {
    sample_course
    book 0 site
    grep '<math' build/site/lessons/primer.html | sed 's|</math>|/|g; s/<[^>]*>//g' >parts
    has parts '{10,/11,/12,/'
    has parts 'f(n)=/−1+/2(a+/b+/c+/d+/e+/f+/g+/h+/i+/j+/k)−/n2/for'
}

test_a_missing_glyph_fails_in_text_and_in_a_figure() {
    sample_handout
    printf '\n漢\n' >>lessons/welcome.md
    sed 's/Vector/字/' lessons/one/figures/square.svg >saved
    mv saved lessons/one/figures/square.svg
    book 2 pdf
    has err 'welcome.pdf: No font has that character'
    has err '1-first.pdf: No font has that character'
    exits 1 test -e build/pdf/welcome.pdf
}

test_formulas_that_a_git_host_would_spoil_are_named() {
    sample_course
    check='pandoc --from=gfm --to=plain --lua-filter=grader/book/filters/git_host.lua'
    cat >good.md <<'END'
**If $k$** ($\lbrace a_1, b_2 \rbrace$) then $k$-fold, and `$\{$`.

| $x < y$ |
|---|
END
    # shellcheck disable=SC2086 # The command is several words.
    exits 0 $check good.md lessons/one/1-first.md
    cat >bad.md <<'END'
$\{a\}$, $$b\,c$$, *see $d$*, [$e$](good.md), $f*g*h$, the $i$th, 2-$j$ and $k +
l$.
END
    # shellcheck disable=SC2086 # As above.
    exits 1 $check bad.md
    same "$(sed 's/^bad.md: [^a-z]*\(.\).*/\1/' err | xargs)" 'a b d e f i j k'
}

test_a_wrong_type_in_a_filter_fails_the_lint() {
    command -v lua-language-server >/dev/null || skip 'lua-language-server is not on PATH'
    sample_course
    echo "return require('files').text(7)" >grader/book/filters/wrong.lua
    exits 1 sh grader/book/lint.sh
    has out param-type-mismatch
}

run_tests
