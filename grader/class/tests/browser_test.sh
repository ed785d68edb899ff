#!/bin/sh
# The pages of a class of 300 in Chromium, from disk, with a mouse and a keyboard.
. grader/class/tests/lib.sh
. grader/book/tests/chromium.sh
slow
SITE=$WORK/graded
NAMES="all('#grid tbody tr').filter(row => row.offsetHeight).map(row => row.cells[0].innerText)"

needs_chromium() {
    command -v chromium >/dev/null || command -v chromium-browser >/dev/null ||
        skip 'Chromium is not installed'
}

open_class() {
    needs_chromium
    if [ ! -d "$SITE" ]; then
        mkdir results
        all_stages | grep -E '^(tromino|turtle|cover)/' |
            awk -f "$ROOT/grader/class/tests/made_up_class.awk"
        exits 0 "$GRADER" merge --out="$SITE" results
    fi
    start_browser
    open_page index.html
}

test_the_class_page_answers_without_its_script() {
    open_class
    devtools Emulation.setScriptExecutionDisabled '"value":true'
    open_page index.html
    devtools Emulation.setScriptExecutionDisabled '"value":false'
    same "$(evaluate "[all('button, input').length, $NAMES.length]")" 0,300
    shows '#lowest tbody tr' 'Hana Wolfeschlegelsteinhausenbergerdorff'
    shows '#lowest tbody tr' 'tromino/1-by-hand, turtle/1-walk, cover/1-model'
    same "$(evaluate "[...one('#frequencies tbody tr').cells].slice(0, 2).map(c => c.innerText)")" \
        row-col-swapped,258
    shows .stuck '42 stuck at tromino/1-by-hand'
    click '.stuck summary'
    shows .stuck 'Bo No21'
    same "$(evaluate "['passed', 'failed', 'not-started'].map(s => one('#grid .' + s).innerText)
        .map(text => text.codePointAt(text.length - 1).toString(16))")" 2713,2717,25cb
}

test_students_are_sorted_and_filtered_and_stay_so() {
    open_class
    click '#grid th button' 1
    same "$(evaluate "${NAMES}[0]")" 'Hana Wolfeschlegelsteinhausenbergerdorff'
    press Enter
    same "$(evaluate "[${NAMES}[0], one('#grid [aria-sort]').ariaSort]")" 'Ada No300,descending'
    click '.filter input'
    press e m i l e Space n o 1
    same "$(evaluate "$NAMES.length")" 11
    evaluate "(one('.filter select').value = 'Stuck at tromino/1-by-hand',
        one('.filter select').dispatchEvent(new Event('input', {bubbles: true})))" >/dev/null
    shows '.filter output' '2 of 300'
    arrives click '#grid tbody tr:not([hidden]) a'
    shows h1 No154
    arrives go_back
    same "$(evaluate "$NAMES.map(name => name.slice(6))")" No154,No14
}

test_back_and_next_lead_through_the_class() {
    open_class
    second=$(evaluate "${NAMES}[1]") first=$(evaluate "${NAMES}[0]")
    arrives click '#grid tbody a'
    arrives click '[rel=next]'
    shows h1 "$second"
    arrives click '[rel=prev]'
    shows h1 "$first"
    arrives click 'nav a'
    shows h1 'The class'
}

test_a_students_page_keeps_lines_and_leads_to_the_suspect() {
    open_class
    printf 'student,stage,mark,comment\nDara No3,tromino/4,2,"First.\nSecond."\n' >marks.csv
    exits 0 "$GRADER" merge --out=marked --marks=marks.csv "$WORK"/*/results/3.json
    SITE=$PWD/marked
    open_page feedback/3.html
    for lines in 'Top.|Bottom.' 'One line.|Another.' 'First.|Second.'; do
        same "$(evaluate "document.body.innerText.split(String.fromCharCode(10)).join('|')
            .includes('$lines')")" true
    done
    same "$(evaluate "all('img, b, script, link').length")" 0
    click '.callout a'
    same "$(evaluate "(line => [line.querySelector('mark').innerText.trim(),
        line.getBoundingClientRect().top < innerHeight])(one(':target'))")" 'return a;,true'
}

# Prints the least contrast between any text and what lies behind it.
least_contrast() {
    evaluate "(light => Math.min(...all('body *').filter(e => e.offsetHeight &&
        [...e.childNodes].some(node => node.nodeType == 3 && node.data.trim())).map(e => {
            const ink = light(getComputedStyle(e).color);
            while (getComputedStyle(e).backgroundColor.startsWith('rgba')) e = e.parentElement;
            const paper = light(getComputedStyle(e).backgroundColor);
            return Math.max(ink / paper, paper / ink);
        })))(color => color.match(/[0-9]+/g).slice(0, 3).reduce((sum, value, i) =>
            sum + [0.2126, 0.7152, 0.0722][i] * ((value / 255 + 0.055) / 1.055) ** 2.4, 0.05))"
}

test_pages_fit_a_phone_and_a_desk_in_light_and_dark() {
    open_class
    for setting in '360 dark' '1280 light'; do
        set_width "${setting% *}"
        set_scheme "${setting#* }"
        for name in feedback/7.html review/3.html index.html; do
            open_page $name
            same "$setting $name $(evaluate "(all('details').forEach(part => part.open = true),
                document.documentElement.scrollWidth <= innerWidth)")" "$setting $name true"
            contrast=$(least_contrast)
            same "$name $contrast $(evaluate "$contrast >= 4.5")" "$name $contrast true"
        done
        # At the far corner of the table, its headings and names are still on top.
        same "$(evaluate "(frame => {
            frame.scrollIntoView();
            frame.scrollTo(9999, 99999);
            const box = frame.getBoundingClientRect();
            const at = (x, y) => document.elementFromPoint(x, y).closest('th, td');
            return [frame.scrollTop > 0, at(box.left + 5, box.top + 5).innerText,
                at(box.left + 200, box.top + 5).closest('thead') != null,
                at(box.left + 5, box.bottom - 30).scope];
        })(one('#grid').parentElement)")" true,Student,true,row
    done
}

# The guide's term, with 300 students, of whom two hand something in.
test_the_terms_page_leads_to_a_late_students_reasons() {
    needs_chromium
    cp "$ROOT"/docs/term/* .
    seq 298 | sed 's/.*/Student &,s&@example.edu/' >>roster.csv
    for name in ann bo; do
        mkdir -p "in/exam/$name/$STAGE"
        cp "$ROOT/solutions/$STAGE/main.c" "in/exam/$name/$STAGE"
    done
    exits 0 "$GRADER" class --syllabus=term.json --submissions=in --out=graded --sandbox=off
    SITE=$PWD/graded
    start_browser
    set_width 360
    open_page index.html
    same "$(evaluate "[$NAMES.length, document.documentElement.scrollWidth <= innerWidth]")" 300,true
    evaluate "(one('.filter select').value = 'Late: exam',
        one('.filter select').dispatchEvent(new Event('input', {bubbles: true})))" >/dev/null
    shows '.filter output' '1 of 300'
    shows '#grid tbody tr:not([hidden])' '9.6 2 d late'
    arrives click '#grid tbody tr:not([hidden]) a'
    shows body '2 days late'
    same "$(evaluate 'document.documentElement.scrollWidth <= innerWidth')" true
}

run_tests
