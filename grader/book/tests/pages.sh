#!/bin/sh
# Tries the built site's pages in Chromium, from disk. check_site.sh runs it.
. grader/tests/lib.sh
. grader/book/tests/chromium.sh
PHONE_WIDTH=360
LEAST_LABEL_PIXELS=10

site_pages() {
    (cd "$ROOT/build/site" && find . -name "$1" | sed 's|^\./||' | sort) | grep . ||
        fail "the site has no $1"
}

# Doxygen's hundreds of pages are of a few kinds, and one unit has them all.
every_kind_of_page() {
    site_pages '*.html' | awk '!/^reference.[a-z]*\// || /^reference.tromino/'
}

# Prints the places of the folds whose content is seen.
unfolded() {
    evaluate "all('.fold > div').flatMap((inside, i) => inside.checkVisibility() ? [i] : [])"
}

test_each_hint_opens_by_itself() {
    start_browser
    open_page lessons/tromino/1-by-hand.html
    arrives click '.stuck a'
    shows h1 'Hints for'
    for hints in $(site_pages '*.hints.html'); do
        open_page "$hints"
        count=$(grep -c '^##* Hint ' "$ROOT/${hints%.html}.md")
        same "$(evaluate "all('summary').filter(each => each.checkVisibility()).length")" "$count"
        is_empty "$(unfolded)"
        click summary $((count - 1))
        same "$(unfolded)" $((count - 1))
        evaluate "one('summary').focus()" >/dev/null
        press Enter
        same "$(unfolded)" "0,$((count - 1))"
    done
}

test_each_answer_is_folded_under_its_question() {
    start_browser
    files=$(cd "$ROOT" && find lessons -name '*.answers.md')
    [ -n "$files" ] || skip 'no lesson has answers'
    for answers in $files; do
        open_page "${answers%.answers.md}.html"
        same "$(evaluate "all('ol > li > .answer:last-child').length")" \
            "$(grep -c '^## Answer ' "$ROOT/$answers")"
        is_empty "$(unfolded)"
        click '.answer summary'
        same "$(unfolded)" 0
    done
}

is_scrolled() {
    [ "$(evaluate 'scrollY > 0')" = true ]
}

# An address that ends in "#:~:text=" has the browser search the page as Ctrl+F does, unfolding
# what it finds. The last search is for a mark far below, and its scroll shows that all are over.
test_searching_a_page_opens_no_hint_and_no_answer() {
    start_browser
    for path in lessons/cover/7-bitsets.hints.html lessons/tromino/2-quadrants.html; do
        open_page "$path"
        evaluate "(all('.fold > div').forEach(inside => inside.append(' aardvark ')),
            one('main').insertAdjacentHTML('beforeend', '<p style=margin-top:300vh>zebra</p>'))" >/dev/null
        devtools Page.navigate "\"url\":\"$(evaluate location.href)#:~:text=aardvark&text=zebra\""
        eventually is_scrolled
        same "$(evaluate "all('details[open]').length")" 0
    done
}

# Usage: search_for WORD
search_for() {
    click 'header input'
    devtools Input.insertText "\"text\":\"$1\""
    arrives press Enter
}

test_the_search_finds_lessons_and_names_from_any_page() {
    start_browser
    open_page reference/turtle/files.html
    search_for 'quadrant_of()'
    shows '#search-results li' 'quadrants.h quadrant_of'
    arrives click '#search-results a'
    shows main 'quadrants.h File Reference'
    arrives go_back
    shows '#search-results li' quadrant_of
    open_page index.html
    search_for 'DANCING  links'
    same "$(evaluate "one('#search-results a').getAttribute('href')")" \
        lessons/cover/3-dancing-links.html
    press x x
    shows '#search-status' 'Nothing has'
    open_page search.html '?q=%3Cimg%20src%3Dx%3E('
    shows '#search-status' '<img src=x>('
}

test_the_search_has_every_lesson_and_leads_only_to_what_is_there() {
    start_browser
    open_page search.html
    evaluate "searchEntries.map(entry => entry.address).join(' ')" | tr ' ' '\n' | sort -u >found
    same "$(sed -n 's/#.*//; /^lessons/p' found | sort -u)" \
        "$(site_pages '*.html' | grep -E '^lessons/([a-z]*/[0-9])?[a-z-]*\.html$')"
    cp -R "$ROOT/build/site" .
    sed 's/.*/<a href="&">/' found >site/found.html
    sh "$ROOT/grader/book/tests/links.sh" site | grep -v -e pdf -e 'links checked' >dead || true
    is_empty "$(cat dead)"
}

test_the_first_tab_skips_to_the_text() {
    start_browser
    open_page lessons/welcome.html
    press Tab
    shows :focus 'Skip to the text'
    press Enter Tab
    same "$(evaluate "one('main').contains(document.activeElement)")" true
}

test_the_contents_show_the_page_that_is_open() {
    start_browser
    open_page docs/publishing.html
    same "$(evaluate "one('[aria-current]').getBoundingClientRect().bottom < innerHeight")" true
    same "$(evaluate scrollY)" 0
}

test_the_contents_are_in_reading_order() {
    start_browser
    open_page index.html
    evaluate "all('#course-contents a').map(link => link.getAttribute('href')).join(' ')" >order
    has order "$(sed 's|\t.*|.html|; s|^|lessons/|' "$ROOT/build/book/stages.tsv" | xargs)"
    has order 'docs/commands.html docs/tromino.html docs/turtle.html docs/cover.html docs/cover-'
    # Each entry is under the one before it, or in a later column.
    same "$(evaluate "all('#course-contents a').map(link => link.getBoundingClientRect())
        .every((box, i, boxes) => i == 0 || box.x > boxes[i - 1].x ||
            box.x == boxes[i - 1].x && box.y > boxes[i - 1].y)")" true
}

test_the_reference_is_dark_when_the_site_is() {
    start_browser
    set_scheme dark
    for path in $(site_pages '*.html' | grep -e '^reference.tromino' -e '^search'); do
        open_page "$path"
        same "$path: $(evaluate "all('body, main *').filter(element => {
            const style = getComputedStyle(element), red = color => color.match(/[0-9]+/)[0];
            return red(style.color) < 128 || red(style.backgroundColor) > 64;
        }).map(element => element.className || element.tagName)")" "$path: "
    done
}

# What a phone cannot show: the page's excess width, and each formula that passes an edge.
CUT_OFF="(all('details').forEach(fold => fold.open = true), [
    one('html').scrollWidth > one('html').clientWidth ? 'the page' : [],
    all('math').filter(math => !math.closest('.table')).filter(math => {
        const box = math.getBoundingClientRect();
        return box.left < 0 || box.right > one('main').getBoundingClientRect().right - 15;
    }).map(math => encodeURI(math.textContent)),
].flat())"

test_no_page_and_no_formula_is_cut_off_on_a_phone() {
    start_browser
    set_width "$PHONE_WIDTH"
    for path in $(every_kind_of_page); do
        open_page "$path"
        cut_off=$(evaluate "$CUT_OFF")
        [ -z "$cut_off" ] || echo "$path is too wide: $cut_off" >>wide
    done
    touch wide
    is_empty "$(cat wide)"
}

test_every_label_of_a_figure_can_be_read_on_a_phone() {
    start_browser
    set_width "$PHONE_WIDTH"
    for path in $(site_pages '*.html' | grep -v '^reference'); do
        open_page "$path"
        evaluate "(all('details').forEach(fold => fold.open = true), all('.drawing img').map(image =>
            decodeURI(image.src).split('/site/').pop() + '=' + image.clientWidth).join(' '))" >>shown
        # What does not fit says so, and can be slid into view.
        same "$path $(evaluate "all('main > figure > .drawing').every(frame =>
            frame.scrollWidth <= frame.clientWidth + 1 || frame.matches('.more-right'))")" "$path true"
    done
    has shown .svg=
    for figure in $(tr ' ' '\n' <shown | sort -u); do
        open_page "${figure%=*}"
        smallest=$(evaluate "Math.min(99, ...all('text').map(text =>
            Math.round(10 * parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a *
            ${figure#*=} / one('svg').getBoundingClientRect().width) / 10 | 0))")
        [ "$smallest" -ge "$LEAST_LABEL_PIXELS" ] || echo "$figure has labels of $smallest px" >>small
    done
    touch small
    is_empty "$(cat small)"
}

run_tests
