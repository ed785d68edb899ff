#!/bin/sh
# What a student's two pages hold, and when they are written. browser_test.sh shows them.
. grader/class/tests/lib.sh
PROOF=tromino/4-induction

# A result whose proof is standard input. Usage: proves NAME
proves() {
    mkdir -p results
    text=$(sed 's/[\\"]/\\&/g; s/$/\\n/' | tr -d '\n')
    cat >"results/$1.json" <<END
{"format": 1, "student": "$1", "stem": "$1", "stages": [
 {"id": "$PROOF", "status": "passed", "score": 1, "max_score": 1, "proof": "$text"}]}
END
}

# Usage: fails NAME [FIELDS_OF_THE_RESULT]
fails() {
    mkdir -p results
    cat >"results/$1.json" <<END
{"format": 1, "student": "$1", "stem": "$1", ${2:-} "stages": [
 {"id": "$STAGE", "status": "failed", "score": 1, "max_score": 12, "mend": "return MENDED;",
  "suspects": [{"file": "exercises/$STAGE/main.c", "line": 2, "source": "return a<b;",
                "reason": "it runs in every failing test"}],
  "mistakes": [{"id": "greedy", "input": "2 1 1", "message": "As drawn."},
               {"id": "ids-reused", "input": "5 9 9", "message": "Elsewhere."}],
  "failure": {"kind": "test", "verdict": "WA", "input": "2 1 1", "message": "Wrong."}}]}
END
}

merge() {
    exits 0 "$GRADER" merge --out=graded results
}

# Merges, and leaves Ann's proof as it is rendered in ./proof.
render() {
    merge
    sed -n '/<div class="proof">/,/^<\/div>/p' graded/feedback/ann.html >proof
}

test_only_the_instructors_view_has_other_students_and_the_mending_edit() {
    for name in Annika Bertram Cyprian; do fails $name; done
    merge
    for secret in Annika Cyprian MENDED index.html; do
        has graded/review/Bertram.html $secret
        lacks graded/feedback/Bertram.html $secret
    done
    has graded/review/Bertram.html '<a rel="prev" href="Annika.html">'
    has graded/review/Bertram.html '<a rel="next" href="Cyprian.html">'
    lacks graded/review/Annika.html 'rel="prev"'
    lacks graded/review/Cyprian.html 'rel="next"'
    has graded/index.html '+ return MENDED;'
}

test_the_source_is_numbered_and_its_suspect_is_marked() {
    fails old
    fails new "\"sources\": [{\"path\": \"exercises/$STAGE/main.c\", \"text\": \"\\nreturn a<b;\\n}\"},
        {\"path\": \"exercises/turtle/1-walk/walk.c\", \"text\": \"int earlier;\"}],"
    merge
    has graded/feedback/new.html "id=\"exercises/$STAGE/main.c:2\"><i>▶2</i><code><mark>return a&lt;b;"
    has graded/feedback/new.html '<i>3</i><code>}</code>'
    has graded/feedback/new.html 'int earlier;'
    has graded/feedback/old.html '<pre>return a&lt;b;</pre>'
    lacks graded/feedback/old.html 'main.c:2">'
}

test_a_mistake_names_its_input_when_another_is_drawn() {
    fails ann
    merge
    has graded/feedback/ann.html 'Elsewhere.</p> <div><h4>This shows on another input</h4><pre> 5 9 9'
    has graded/feedback/ann.html 'As drawn.</p> <p>Read'
}

test_a_graded_page_has_the_students_code_and_nothing_secret() {
    slow
    needs_sandbox
    program '' | sed 's/r - 1, c - 1/r - 1, c - 1 - (k == 6)/; s/$/\r/' | hand_in ann
    program '/* Only Bertram wrote this. */' | hand_in Bertram
    mkdir -p private/tromino
    echo '[{"input": "6 47 59"}]' >"private/$STAGE.json"
    grade_class --private=private --locate=on
    has graded/feedback/ann.html '<i>9</i><code>static int board[256][256], tiles;</code>'
    for secret in Bertram '47 59' 'row 47' solutions/ 'solution:' '<pre>- '; do
        lacks graded/feedback/ann.html "$secret"
    done
    grep -E '^ +[a-z].{40}' "$ROOT/solutions/$STAGE/main.c" |
        sed 's/^ *//; s/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g; s/"/\&quot;/g' >solved
    test -s solved
    is_empty "$(grep -Ff solved graded/feedback/ann.html)"
    rm -r in
    exits 0 "$GRADER" merge --out=elsewhere graded/results
    same "$(cat elsewhere/feedback/ann.html)" "$(cat graded/feedback/ann.html)"
}

test_a_proof_keeps_its_markdown() {
    proves ann <<'END'
## Step
We **assume** it for `k - 1`, with $2*k*3$ &ge; 0.
Short line

3. third
4. fourth

- k = 1
- k = 2

|   |   |
|---|---|
| 1 | 2 |
END
    render
    has proof '<h5>Step</h5>'
    has proof '<strong>assume</strong> it for <code>k - 1</code>, with <code>2*k*3</code> &ge; 0.<br/>'
    has proof '<ol start="3"><li>third</li>'
    has proof '<ul><li>k = 1</li>'
    has proof '<td>2</td>'
}

test_a_drawn_floor_keeps_every_character() {
    while IFS= read -r floor; do
        printf 'See the floor:\n%b\nIt is tiled.\n' "$floor" | proves ann
        render
        same "$(sed -n '/^<pre>/,/^<\/pre>/p' proof)" "$(printf '<pre>%b\n</pre>' "$floor")"
        has proof '<p>It is tiled.</p>'
    done <<'END'
   /\\\n  /__\\   the pillar\n /\\  /\\\n/__\\/__\\
+---+---+\n| 1 | # |\n+---+---+
# # . .\n* * . .\n- - - -
aabb\na.cb
┌─┬─┐\n│ │█│\n└─┴─┘
END
}

test_a_proof_has_no_raw_html_script_link_or_image() {
    proves ann <<'END'
<script>alert(1)</script> and <b onclick="x">bold</b>

See [this](javascript:alert(1)), <JavaScript:alert(2)>, [that](file:///etc/passwd),
![a floor](https://example.org/floor.png) and [the book](https://example.org/a"b).
END
    render
    for markup in '<script' '<b ' '<img'; do lacks graded/feedback/ann.html "$markup"; done
    has proof '&lt;script&gt;alert(1)&lt;/script&gt;'
    has proof '[image: a floor](https://example.org/floor.png)'
    same "$(grep -o 'href="[^"]*"' proof)" 'href="https://example.org/a&quot;b"'
}

# Merges, and prints the pages that were written.
rewritten() {
    find graded -name '*.html' -exec touch -t 200001010000 {} +
    touch -t 200101010000 before
    merge
    (cd graded && find . -name '*.html' -newer ../before ! -name copies.html | LC_ALL=C sort |
        paste -s -d ' ' -)
}

test_only_pages_that_change_are_written() {
    for name in a b d e; do echo Clearly. | proves $name; done
    merge
    is_empty "$(rewritten)"
    echo 'By induction.' | proves e
    same "$(rewritten)" './feedback/e.html ./review/e.html'
    echo Clearly. | proves c
    same "$(rewritten)" \
        './feedback/c.html ./index.html ./review/b.html ./review/c.html ./review/d.html'
    printf 'student,stage,mark,comment\na,%s,2,"One.\nTwo."\n' $PROOF >graded/marks.csv
    same "$(rewritten)" './feedback/a.html ./index.html ./review/a.html'
    rm graded/feedback/b.html
    same "$(rewritten)" ./feedback/b.html
}

run_tests
