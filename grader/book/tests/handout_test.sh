#!/bin/sh
# The pages of a handout fit the stages that it has.
. grader/tests/lib.sh

WELCOME=build/handout/lessons/welcome.md

# Prints each link and figure of the handout's lessons and manual that leads nowhere.
dead_links() {
    find build/handout/lessons build/handout/docs -name '*.md' | while read -r page; do
        # shellcheck disable=SC2016 # The backticks are Markdown's.
        sed '/^```/,/^```/d; s/`[^`]*`//g' "$page" | grep -o ']([^)#:]*[)#]' |
            sed 's/^](//; s/.$//' | while read -r address; do
            [ -e "${page%/*}/$address" ] || echo "$page: $address"
        done
    done
}

# Usage: welcomes UNITS FIGURE
welcomes() {
    exits 0 build/grader handout --units="$1"
    is_empty "$(dead_links)"
    same "$(sed -n 's/^!\[.*(\(.*\))$/\1/p' $WELCOME)" "$2"
    lacks $WELCOME '<!-- if'
    lacks $WELCOME '<!-- end'
}

test_each_handout_opens_with_its_own_puzzle_and_has_no_dead_link() {
    fresh_course
    welcomes tromino,turtle,cover tromino/figures/welcome.svg
    has $WELCOME 'begin with [By hand](tromino/1-by-hand.md)'
    lacks $WELCOME 'not in your copy'
    welcomes tromino/5 tromino/figures/welcome.svg
    lacks $WELCOME 'STAGE=tromino/2'
    has $WELCOME 'hand it to the judge yourself'
    welcomes cover cover/figures/model-cards.svg
    welcomes turtle turtle/figures/question.svg
    lacks $WELCOME 'this floor'
    lacks $WELCOME 'hand it to the judge yourself'
    has $WELCOME 'It names your first lesson'
    same "$(cd build/handout/docs && echo turtle* tromino* cover*)" 'turtle.md tromino* cover*'
}

test_links_out_of_a_handout_become_text_and_figures_come_along() {
    fresh_course
    printf '%s\r\n' '[Go [0]' 'on](../tromino/1-by-hand.md#your-task), f[i](x), [up](../welcome.md)' \
        '![Floor](../tromino/figures/welcome.svg)' >lessons/turtle/more.md
    exits 0 build/grader handout --units=turtle
    same "$(head -n 2 build/handout/lessons/turtle/more.md | paste -s -d ' ' -)" \
        'Go [0] on, f[i](x), [up](../welcome.md)'
    same "$(cd build/handout/lessons && find tromino -type f | sort | xargs)" \
        'tromino/figures/primer-pointer.svg tromino/figures/welcome.svg'
}

test_a_handout_has_the_general_pages_and_its_own_stages_answers() {
    fresh_course
    for page in primer bibliography turtle/1-walk.answers tromino/1-by-hand.answers; do
        echo '# Title' >"lessons/$page.md"
    done
    exits 0 build/grader handout --units=turtle/1
    same "$(cd build/handout/lessons && echo ./*.md ./*/*.answers.md)" \
        './bibliography.md ./primer.md ./welcome.md ./turtle/1-walk.answers.md'
}

test_a_faulty_marker_is_named() {
    fresh_course
    printf '<!-- if: turtle -->\nText\n' >lessons/more.md
    exits 2 build/grader handout
    has err 'lessons/more.md: a passage after "<!-- if:" lacks its "<!-- end -->"'
    printf '<!-- if: !tortle\nText\n-->\n' >lessons/more.md
    exits 2 build/grader handout
    has err tortle
}

run_tests
