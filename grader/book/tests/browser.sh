#!/bin/sh
# Tries the built site in Chromium, from disk, with a mouse and a keyboard. check_site.sh runs it.
. grader/tests/lib.sh
. grader/book/tests/chromium.sh
unset MAKEFLAGS MFLAGS MAKELEVEL
PHONE_WIDTH=360
FIRST_STAGE=tromino/1-by-hand

# Doxygen's search folders hold no pages, only the contents of a pop-up frame.
site_pages() {
    (cd "$ROOT/build/site" && find . -name "$1" ! -path '*/search/*' | sed 's|^\./||' | sort) |
        grep . || fail "the site has no $1"
}

# Runs a stage's solution on standard input.
reference() {
    (cd "$ROOT" && build/grader run --stage="$1" --from=solutions)
}

search_results_are_shown() {
    [ "$(evaluate "one('#MSearchResultsWindow').checkVisibility()")" = true ]
}

floor_rows() {
    evaluate "one('.widget textarea').value"
}

# Clicks cells of the widget's floor, counted from 0 in reading order.
click_cells() {
    for cell; do click '.widget .square' "$cell"; done
}

# Chooses the next entry of the widget's list.
choose_next() {
    evaluate "one('.widget select').focus()" >/dev/null
    press ArrowDown
}

test_floors_tiled_with_the_mouse_pass_the_first_exercise() {
    mkdir build
    for part in lessons exercises solutions grader build/grader build/warden; do
        cp -Rp "$ROOT/$part" "$part"
    done
    solve "$FIRST_STAGE"
    start_browser
    open_page "lessons/$FIRST_STAGE.html"
    names=$(evaluate "all('.widget option').map(option => option.text).join(' ')")
    same "$names" "$(cd "solutions/$FIRST_STAGE" && echo *.txt)"
    for name in $names; do
        # The cells of the known tiling, tile by tile, from its highest number down.
        # shellcheck disable=SC2046 # The cells are words.
        click_cells $(grep -v '^#' "solutions/$FIRST_STAGE/$name" | tr -s ' ' '\n' |
            awk '$1 > 0 { print $1, NR - 1 }' | sort -rn | cut -d ' ' -f 2)
        shows .status "The floor is tiled. Copy it into $name."
        click .copy
        evaluate 'navigator.clipboard.readText()' >"exercises/$FIRST_STAGE/$name"
        choose_next
    done
    exits 0 build/grader grade --stage="$FIRST_STAGE" --strict=1
    click .clear
    floor_rows >"exercises/$FIRST_STAGE/$name"
    exits 1 build/grader grade --stage="$FIRST_STAGE" --strict=1
}

test_tiles_are_laid_refused_and_lifted_with_the_keyboard() {
    start_browser
    open_page "lessons/$FIRST_STAGE.html"
    evaluate "one('.widget select').focus()" >/dev/null
    press Tab Tab Space
    shows .status 'That is the pillar'
    press ArrowUp ArrowRight Space ArrowRight Space ArrowRight Space
    shows .status 'That makes no L'
    press ArrowLeft ArrowDown Enter
    same "$(floor_rows | paste -s -d / -)" '0 1 1 ./. . 1 ./. . . ./. . . ./'
    shows .status 'No L can cover row 1, column 4'
    press Enter
    shows .status '15 cells still to cover'
    press Tab
    same "$(evaluate 'document.activeElement.tagName')" TEXTAREA
}

# The floor that the recursion shows must be the one that the reference prints.
# Usage: ends_as_the_reference K ROW COLUMN
ends_as_the_reference() {
    click .finish
    same "$(evaluate "all('.widget .square').map(square => square.innerText).join(' ')")" \
        "$(echo "$*" | reference tromino/5 | xargs)"
}

test_the_recursion_steps_both_ways_and_ends_as_the_reference() {
    start_browser
    open_page lessons/tromino/4-induction.html
    shows .status 'Step 1 of 43. This 8'
    click .step
    shows .status 'Tile 1 goes in the center'
    press Enter
    shows '.widget ol' 'whole floor, side 8 top-left, side 4'
    same "$(evaluate "all('.square:not(.faded)').length")" 16
    click .back
    press Enter Enter
    shows .status 'Step 1 of'
    ends_as_the_reference 3 2 3
    choose_next
    click_cells $((10 * 16 + 5))
    ends_as_the_reference 4 11 6
}

test_turtles_are_steered_out_with_buttons_and_keys() {
    start_browser
    open_page lessons/turtle/1-walk.html
    shows .status '5 turtles inside, in 5 cells'
    click '.pad .right'
    shows .status '4 turtles inside, in 3 cells'
    click .board
    press ArrowLeft d u Backspace ArrowRight ArrowRight
    shows '.widget code' RLDRR
    shows .status 'Every turtle is out, after 5 commands'
    click .undo
    shows .status '2 turtles inside, in 1 cell'
    click .clear
    shows .status '5 turtles inside, in 5 cells'
    for side in top left bottom right; do click ".pad .$side"; done
    shows '.widget code' ULDR
}

test_turtles_crowd_as_in_the_reference_in_every_maze() {
    start_browser
    open_page lessons/turtle/1-walk.html
    commands='R D L L U R R D'
    names=$(evaluate "all('.widget option').map(option => option.text).join(' ')")
    for name in $names; do
        click .board
        sizes=$(evaluate "all('.turtle').length")
        for command in $commands; do
            press "$command"
            sizes="$sizes $(evaluate "all('.turtle').length")"
        done
        echo "$commands" | cat "$ROOT/lessons/turtle/mazes/$name.txt" - | reference turtle/1 >out
        same "possible: $sizes" "$(tail -n 1 out)"
        choose_next
    done
}

test_hints_unfold_one_at_a_time() {
    start_browser
    open_page "lessons/$FIRST_STAGE.html"
    same "$(evaluate "one('.stuck a').href.split('/lessons/').pop()")" "$FIRST_STAGE.hints.html"
    seen="all('.hint > h2').filter(title => title.checkVisibility()).length + ' of ' +
        all('summary').filter(summary => summary.checkVisibility()).length"
    for hints in $(site_pages '*.hints.html'); do
        open_page "$hints"
        same "$(evaluate "$seen")" '0 of 1'
        click summary
        same "$(evaluate "$seen")" '1 of 2'
        evaluate "all('summary')[1].focus()" >/dev/null
        press Enter
        same "$(evaluate "$seen")" '2 of 3'
    done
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

test_the_reference_is_searched_and_leads_back_to_the_course() {
    start_browser
    open_page reference/tromino/files.html
    click '#MSearchField'
    press i s
    eventually search_results_are_shown
    click .to-course
    await '{"method":"Page.loadEventFired"'
    shows h1 'Code reference'
}

test_no_page_scrolls_sideways_on_a_phone() {
    start_browser
    set_width "$PHONE_WIDTH"
    # Doxygen's hundreds of pages are of a few kinds, and one unit has them all.
    for path in $(site_pages '*.html' | awk '!/^reference.[a-z]*\// || /^reference.tromino/'); do
        open_page "$path"
        excess=$(evaluate "one('html').scrollWidth - one('html').clientWidth")
        [ "$excess" = 0 ] || echo "$path is $excess px too wide" >>wide
    done
    touch wide
    is_empty "$(cat wide)"
}

run_tests
