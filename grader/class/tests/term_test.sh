#!/bin/sh
# A term: deadlines, adjustments, groups and totals. Most of its work is an empty folder with
# points set by hand, or one real program, so that little has to be compiled.
. grader/class/tests/lib.sh
DUE='"due": "2026-10-05T23:59+02:00", "late": {"per_day": 0.1, "days": 3}'

# Usage: syllabus 'KEYS OF THE TERM,' ', KEYS OF lab1'
syllabus() {
    cat >term.json <<END
{"format": 1, "title": "C", $1
 "assignments": [
  {"id": "lab1", "stages": ["tromino/5"]$2},
  {"id": "lab2", "stages": ["tromino/2"], "weight": 0.5}]}
END
}

# Usage: term STATUS [OPTION...]
term() {
    status=$1
    shift
    exits "$status" "$GRADER" class --syllabus=term.json --submissions=in --out=graded \
        --sandbox=off "$@"
}

# Usage: adjust ROW...
adjust() {
    printf '%s\n' student,assignment,stage,add,set,due,comment "$@" >adjustments.csv
}

# Hands in the solution of a stage. Usage: solves FOLDER STAGE
solves() {
    mkdir -p "in/$1/$2"
    cp "$ROOT/solutions/$2"/*.c "in/$1/$2"
}

totals() {
    sed 1d graded/term.csv | paste -s -d ' ' -
}

test_each_started_day_costs_and_an_unknown_time_does_not() {
    solves lab1/ann $STAGE
    syllabus '"timezone": "Europe/Berlin",' ", $DUE, \"times\": \"times.csv\""
    while IFS='|' read -r time points; do
        printf 'student,submitted\nann,"%s"\n' "$time" >times.csv
        term 0
        same "$time: $(totals)" "$time: ann,$points,,$points"
    done <<'END'
2026-10-05T23:59:00+02:00|12
2026-10-05T21:59:01Z|10.8
2026-10-06T23:59+02:00|10.8
2026-10-06 17:59:00 -0500|9.6
2026-10-08 23:59|8.4
2026-10-09T00:00+02:00|0
Tuesday, 6 October 2026, 12:00 AM|10.8
Monday, 5 October 2026, 11:59 PM|12
Oct 5, 2026 at 3:00:00 PM PDT|10.8
Oct 5, 2026 at 11:58:00 PM CEST|12
-|12
END
    has out 'unknown, which costs nothing: ann'
    has out '0 graded, 1 unchanged'
}

test_moodle_and_canvas_give_the_times() {
    solves 'lab1/Sam Lee_7_assignsubmission_file' $STAGE
    mkdir 'in/lab1/Sam Lee_8_assignsubmission_file'
    syllabus '"timezone": "Europe/Berlin",' \
        ', "due": "2026-10-24T23:30+02:00", "late": {"per_day": 0.5}, "times": "list"'
    # The clocks go back that night, so 23:00 is more than a day later.
    printf '%s\n' 'Identifier,Full name,Status,Last modified (submission)' \
        'Participant 7,Sam Lee,Submitted,"Sunday, 25 October 2026, 11:00 PM"' \
        'Participant 8,Sam Lee,Submitted,"Friday, 23 October 2026, 1:00 PM"' >list
    term 0
    has 'graded/lab1/feedback/Sam Lee (7).html' '2 days late'
    same "$(totals)" 'Sam Lee (7),0,,0 Sam Lee (8),0,,0'

    rm -r in/lab1/* graded
    cp "$ROOT/solutions/$STAGE/main.c" in/lab1/ngann_LATE_17_902_main.c
    printf '%s\n' 'Student Name,Student ID,Assignment Name,Due Date,Submitted Date' \
        '"Ng, Ann",17,Lab 1,x,"Oct 24, 2026 at 9:31:00 PM UTC"' \
        '"Ng, Ann",17,Quiz,x,"Dec 1, 2026 at 9:31:00 PM UTC"' >list
    term 0
    same "$(totals)" 'ngann,6,,6'
    sed -i 's/"times": "list"/"times": "api.json"/' term.json
    echo '[{"user_id": 17, "submitted_at": "2026-10-24T21:30:00Z"}]' >api.json
    term 0
    same "$(totals)" 'ngann,12,,12'
}

test_adjustments_follow_the_penalty_and_show_their_reasons() {
    solves lab1/ann $STAGE
    mkdir -p in/lab2/bo
    syllabus '' ", $DUE, \"times\": \"times.csv\""
    printf 'student,submitted\nann,2026-10-07T00:59+02:00\n' >times.csv
    while IFS='|' read -r first second points; do
        adjust "$first" "$second"
        term 0
        same "$first: $(totals)" "$first: ann,$points,0,$points bo,0,0,0"
    done <<'END'
ann,lab1,,,,,Well done||9.6
ann,lab1,tromino/5,2,,,|ANN,lab1,,"-0,5",,,|11.1
ann,lab1,tromino/5,1,,,|ann,lab1,tromino/5-judge,,5,,|6
ann,lab1,tromino/5,1,,,|ann,lab1,,,7,,|7
ann,lab1,,-50,,,||0
ann,lab1,,,,2026-10-06T12:00+02:00,Ill <b>||10.8
END
    has graded/lab1/feedback/ann.html 'Ill &lt;b&gt;'
    adjust 'ann,lab2,,,10,,Examined orally'
    term 0
    same "$(totals)" 'ann,9.6,10,14.6 bo,0,0,0'
    has graded/lab2/feedback/ann.html 'Examined orally'
}

test_a_student_is_one_row_under_any_name_and_a_group_shares() {
    solves lab1/ann $STAGE
    mkdir -p 'in/lab2/Ann Ng_4_assignsubmission_file'
    printf '%s\n' Name,Email 'Ann Ng,ann@x.org' 'Bo Li,bo@x.org' 'Cy Oh,cy@x.org' >roster.csv
    printf '%s\n' student,group ann,A 'Bo Li,A' cy,B >pairs.csv
    syllabus '"roster": "roster.csv",' ', "groups": "pairs.csv"'
    adjust 'bo@x.org,lab1,,-2,,,Was away' 'ann,lab2,,3,,,'
    term 0
    same "$(totals)" 'Ann Ng,12,3,13.5 Bo Li,10,0,10 Cy Oh,0,0,0'
    has graded/lab1/canvas.csv 'Bo Li,,,bo@x.org,,10'
    lacks 'graded/lab1/feedback/Ann Ng.html' 'Was away'
    adjust 'ann,lab2,,5,,,'
    term 0 --assignment=lab2
    same "$(totals)" 'Ann Ng,12,5,14.5 Bo Li,10,0,10 Cy Oh,0,0,0'
}

test_a_rerun_touches_only_what_has_changed() {
    mkdir -p in/lab1/ann in/lab1/bo in/lab2/ann
    syllabus '' ''
    term 0
    touch marker
    term 0
    has out 'lab1: unchanged'
    is_empty "$(find graded -type f -newer marker)"
    adjust 'bo,lab1,,1,,,'
    term 0
    has out 'lab2: unchanged'
    is_empty "$(find graded/lab2 graded/lab1/results graded/lab1/feedback/ann.html -newer marker)"
    rm graded/lab2/feedback/ann.html
    term 0
    has graded/lab2/feedback/ann.html ann
}

test_bad_input_is_named_with_its_line_and_changes_no_grade() {
    mkdir -p in/lab1/ann
    printf 'Name,Email\nAnn Ng,ann@x.org\n' >roster.csv
    printf 'student,submitted\n' >times.csv
    good=", $DUE, \"times\": \"times.csv\""
    syllabus '"roster": "roster.csv",' "$good"
    term 0
    while IFS='|' read -r row cause; do
        adjust '"ann",lab1,,,5,,"Two
lines"' "$row"
        term 2
        has err "adjustments.csv, line 4: $cause"
    done <<'END'
zed,lab1,,1,,,|no student is "zed"
ann,lab9,,1,,,|term.json has no assignment "lab9"
ann,lab1,tromino/2,1,,,|"tromino/2" is not one stage of lab1
ann,lab1,,lots,,,|"lots", under add
ann,lab1,,,-1,,|"-1", under set
ann,lab1,,,6,,|an earlier line sets
ann,lab1,,,,2026-10-09,|the deadline "2026-10-09" has no time of day
END
    rm adjustments.csv
    for time in '10/11/2026 12:00' 2026-02-30T10:00Z '2026-10-05 12:00 IST'; do
        printf 'student,submitted\n\nann,%s\n' "$time" >times.csv
        term 2
        has err "times.csv, line 3: the time \"$time\""
    done
    while IFS='|' read -r keys cause; do
        syllabus '' ", $keys"
        term 2
        has err "term.json, line 3: $cause"
    done <<'END'
"due": "2026-10-05T23:59"|the deadline "2026-10-05T23:59" needs its offset
"deadline": "x"|there is no key "deadline"
"late": {"per_day": 10}|"per_day" is a part
"late": {"per_day": null}|"per_day" needs a number
"weight": "2"|"weight" needs a number
"times": "none.csv"|"times" names none.csv
END
    same "$(totals)" 'Ann Ng,0,,0'
    same "$(cd graded/lab1 && echo moodle*)" moodle.csv.stale
    syllabus '"roster": "roster.csv",' ''
    term 0
    same "$(cd graded/lab1 && echo moodle*)" moodle.csv
}

test_the_reference_stands_in_unseen() {
    slow
    cat >term.json <<END
{"format": 1, "title": "C", "assignments": [{"id": "lab1", "stages": ["tromino/3"]}]}
END
    own=tromino/3-central-tromino
    for name in missing broken curious; do solves lab1/$name $own; done
    mkdir in/lab1/broken/tromino/2-quadrants
    echo 'not C' >in/lab1/broken/tromino/2-quadrants/quadrants.c
    echo '#include "../2-quadrants/quadrants.c"' >>in/lab1/curious/$own/center.c
    term 0
    same "$(totals)" 'broken,19,19 curious,0,0 missing,19,19'
    has graded/lab1/feedback/broken.html 'stood in'
    grep -Eq 'quadrants.c.*(No such file|not found)' graded/lab1/results/curious.json
    # No line of the solution is anywhere in the output.
    awk 'length > 30' "$ROOT/solutions/tromino/2-quadrants/quadrants.c" | sed 's/^ *//' >secret
    is_empty "$(grep -rlFf secret graded)"
}

test_the_example_of_the_guide() {
    cp "$ROOT"/docs/term/* .
    solves lab1/ann tromino/2-quadrants
    for name in ann bo; do
        solves lab2/$name tromino/3-central-tromino
        solves lab2/$name tromino/4-induction
        solves exam/$name $STAGE
    done
    term 0
    has "$ROOT/docs/instructors.md" "$(cat term.json)"
    has "$ROOT/docs/instructors.md" "$(cat adjustments.csv)"
    has "$ROOT/docs/instructors.md" "$(cat graded/term.csv)"
}

run_tests
