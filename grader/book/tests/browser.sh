#!/bin/sh
# Tries the built site's widgets in Chromium, from disk, with a mouse and a keyboard.
# check_site.sh runs it.
. grader/tests/lib.sh
. grader/book/tests/chromium.sh
unset MAKEFLAGS MFLAGS MAKELEVEL
FIRST_STAGE=tromino/1-by-hand

# Runs a stage's solution on standard input.
reference() {
    (cd "$ROOT" && build/grader run --stage="$1" --from=solutions)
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

# Checks that the widget is as it was after a reload, and after following a link and Back.
outlasts_reload_and_back() {
    state="[one('.widget select').value, one('.widget').innerText, one('.widget textarea')?.value,
        one('.widget input')?.value, all('.square').map(s => s.className + s.ariaPressed)]"
    before=$(evaluate "$state")
    arrives devtools Page.reload
    same "$(evaluate "$state")" "$before"
    arrives click '.stuck a'
    arrives go_back
    same "$(evaluate "$state")" "$before"
}

test_tiles_outlast_a_reload_and_back() {
    start_browser
    open_page "lessons/$FIRST_STAGE.html"
    click_cells 1 4 5
    first=$(floor_rows)
    choose_next
    second=$(evaluate "one('.widget select').value")
    click '.square:not(.solid)'
    outlasts_reload_and_back
    shows .status 'Choose 2 more cells'
    same "$(evaluate "one('.widget select').value")" "$second"
    evaluate "one('.widget select').focus()" >/dev/null
    press ArrowUp
    same "$(floor_rows)" "$first"
}

test_the_recursion_and_the_turtles_outlast_a_reload_and_back() {
    start_browser
    open_page lessons/tromino/4-induction.html
    choose_next
    click_cells 37
    click .step
    outlasts_reload_and_back
    shows .status 'Step 2 of 171'
    open_page lessons/turtle/1-walk.html
    choose_next
    click .board
    press u l
    outlasts_reload_and_back
    shows '.widget code' UL
}

test_damaged_saved_work_leaves_a_fresh_widget() {
    start_browser
    for lesson in "$FIRST_STAGE" tromino/4-induction turtle/1-walk; do
        open_page "lessons/$lesson.html"
        fresh=$(evaluate "one('.widget').innerText")
        choose_next
        for damaged in "'{'" "JSON.stringify({format: 1, floors: 7, lists: [], side: 3, at: -1})"; do
            evaluate "Object.keys(localStorage).map(key => localStorage[key] = $damaged)" >/dev/null
            arrives devtools Page.reload
            same "$(evaluate "one('.widget').innerText")" "$fresh"
        done
    done
}

test_the_keys_steer_after_every_button() {
    start_browser
    open_page lessons/turtle/1-walk.html
    click '.pad .top'
    click .undo
    press ArrowLeft ArrowUp
    same "$(evaluate "one('.widget code').innerText")" LU
    click .clear
    press ArrowDown
    same "$(evaluate "one('.widget code').innerText")" D
}

test_a_double_click_counts_once_and_an_unfinished_copy_says_so() {
    start_browser
    open_page "lessons/$FIRST_STAGE.html"
    for cell in 1 4 5; do click '.widget .square' "$cell" 2; done
    same "$(floor_rows | paste -s -d / -)" '0 1 . ./1 1 . ./. . . ./. . . ./'
    click .copy
    eventually shows .status 'not finished: 12 cells still to cover'
    click '.widget .square' 5 2
    shows .status '15 cells still to cover'
}

run_tests
