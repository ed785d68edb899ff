#!/bin/sh
# From result files, rosters and marks to the gradebook and the import files.
. grader/class/tests/lib.sh
PROOF=tromino/4-induction

# Usage: result NAME SCORE [LMS ID]
result() {
    mkdir -p results
    stem=$1${4:+ ($4)}
    cat >"results/$stem.json" <<END
{"format": 1, "student": "$1", "stem": "$stem", "lms": "${3:-}", "lms_id": "${4:-}", "stages": [
 {"id": "$PROOF", "status": "failed", "score": $2, "max_score": 20, "proof": "Clearly.",
  "key": "$2", "setting": "s"}]}
END
}

# Usage: merges STATUS [OPTION...]
merges() {
    status=$1
    shift
    exits "$status" "$GRADER" merge --out=graded results "$@"
}

# Usage: line NUMBER FILE
line() {
    sed -n "$1p" "graded/$2"
}

test_names_stay_text_and_scores_are_plain_numbers() {
    result '@sum' 3.3333333
    result 'Ng, \"Ann\"' 20
    result 'Sam Lee' 1 moodle 7
    result 'Sam Lee' 2 moodle 8
    merges 0
    same "$(sed 1d graded/gradebook.csv)" "'@sum,3.33,3.33
\"Ng, \"\"Ann\"\"\",20,20
Sam Lee (7),1,1
Sam Lee (8),2,2"
}

test_a_canvas_roster_gives_a_canvas_file() {
    result leesam 5 canvas 102
    printf '%s\n' 'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (9)' ',,,,,Manual Posting' \
        '    Points Possible,,,,,10' '"Lee, Sam",101,s1,sam1,A,' '"Lee, Sam",102,s2,sam2,B,' >list
    merges 0 --roster=list
    same "$(line 1 canvas.csv)" "Student,ID,SIS User ID,SIS Login ID,Section,$PROOF"
    line 2 canvas.csv | grep -q '^Points Possible,,,,,2[0-9]$'
    same "$(line '3,$' canvas.csv)" '"Lee, Sam",102,s2,sam2,B,5'
    same "$(line '2,$' missing.csv)" '"Lee, Sam",,sam1,no submission'
    sed /102/d list >shorter
    merges 0 --roster=shorter
    has out '"leesam" fits nobody'
}

test_a_roster_is_read_as_a_spreadsheet_saves_it() {
    result 'Jose Muller' 5 moodle 31
    result ИВАН_ПЕТРОВ 6
    result ANG 7
    printf '\357\273\277Spring term;;;\r\n\r\nID;First name;Last name ;"E-mail"\r\n' >list
    printf '%s\r\n' '1;José;Müller;jm@example.org' ';;;' '2; Иван ;Петров;ip@example.org' \
        '3;"Ann; Jr.";Ng;ang@example.org' >>list
    printf '4;No;Show;ns@example.org' >>list
    merges 0 --roster=list
    same "$(sed 's/,[^,]*$//' graded/moodle.csv)" "Full name,Email address,Username,ID number,$PROOF
José Müller,jm@example.org,,1,5
Иван Петров,ip@example.org,,2,6
\"Ann; Jr. Ng\",ang@example.org,,3,7"
    same "$(line 3 canvas.csv)" 'José Müller,,1,jm@example.org,,5'
    has out 'Missing: No Show'
}

test_an_unclear_match_is_reported_and_the_instructor_settles_it() {
    result 'Sam Lee' 5
    result ann 6
    result 'Ann Ng' 7
    result stranger 8
    printf '%s\n' Name,Username 'Sam Lee,sam1' 'Sam Lee,sam2' 'Ann Ng,ann' >list
    merges 0 --roster=list
    has out '"Sam Lee" fits more than one student'
    has out 'several submissions that fit Ann Ng'
    has out '"stranger" fits nobody'
    is_empty "$(line '2,$' moodle.csv)"
    printf '%s\n' Name,Username,Submission 'Sam Lee,sam1' 'Sam Lee,sam2,Sam Lee' >list
    merges 0 --roster=list
    same "$(line '2,$' moodle.csv | cut -d , -f 3,5)" sam2,5
}

test_a_faulty_roster_is_refused_with_its_cause() {
    result ann 1
    while IFS='|' read -r text cause; do
        printf '%b' "$text" >list
        merges 2 --roster=list
        has err "$cause"
    done <<'END'
Name\nJos\0351\n|is not UTF-8
Name,Email\nNg, Ann,a@example.org\n|line 2: "a@example.org" stands under no heading
Name\nBob\n"Ann\n|line 3: a double quote
Name,Email,Email\nAnn,a,b\n|two columns headed "Email"
ann,bob\n|names no student
|names no student
END
}

test_marks_are_merged_and_never_overwritten() {
    result '=ann' 10
    merges 0
    has graded/marks.csv "'=ann,$PROOF,,"
    printf 'Mark;Student;Stage;Comment\r\n2,5;=ann;tromino/4;No <base> case\r\n1;who;%s' $PROOF >kept
    cp kept graded/marks.csv
    result bob 3
    merges 0
    same "$(total "'=ann") $(total bob)" '12.5 3'
    same "$(cat graded/marks.csv)" "$(cat kept && printf '\n;bob;%s;' $PROOF)"
    has graded/feedback/=ann.html 'No &lt;base&gt; case'
    has out 'No student is "who"'
}

test_a_faulty_mark_is_refused() {
    result ann 10
    for mark in 99 -1 good 1.2.3 nan "1
ann,$PROOF,2"; do
        printf 'student,stage,mark\nann,%s,%s\n' $PROOF "$mark" >marks
        merges 2 --marks=marks
        has err 'marks, line '
    done
}

test_results_that_disagree_are_refused() {
    result ann 1
    sed 's/"key": "1"/"key": "2"/' results/ann.json >results/again.json
    merges 2
    has err 'different results for one student'
    sed 's/ann/bob/g; s/"setting": "s"/"setting": "t"/' results/ann.json >results/again.json
    merges 2
    has err 'graded on different tests'
    sed 's/"format": 1/"format": 2/' results/ann.json >results/again.json
    merges 2
    has err 'again.json is not'
}

run_tests
