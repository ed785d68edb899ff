#!/bin/sh
# The right student gets the grade, and the page.
. grader/class/tests/lib.sh

# Usage: result NAME SCORE [LMS ID]
result() {
    mkdir -p results
    stem=$1${4:+ ($4)}
    cat >"results/$stem.json" <<END
{"format": 1, "student": "$1", "stem": "$stem", "lms": "${3:-}", "lms_id": "${4:-}", "stages": [
 {"id": "$STAGE", "status": "failed", "score": $2, "max_score": 20, "key": "$2", "setting": "s"}]}
END
}

# Merges with a roster of these lines, and prints who got what. Usage: grades LINE...
grades() {
    printf '%s\n' "$@" >list
    exits 0 "$GRADER" merge --out=graded results --roster=list ${HEADINGS:+"--headings=$HEADINGS"}
    awk -F , 'NR > 1 { printf "%s%s=%s", gap, $2, $5; gap = " " }' graded/moodle.csv
}

# The names in a zip. Usage: members FILE
members() {
    LC_ALL=C grep -aoE '[A-Za-z0-9 ]+_[A-Za-z0-9_]*feedback\.(html|zip)' "$1" | sort -u
}

test_a_moodle_groups_number_is_nobodys() {
    result 'Team A' 5 moodle 17
    is_empty "$(grades 'Identifier,Full name,Email' 'Participant 17,Eve Ray,eve')"
    has out 'Its number is that of Eve Ray, but its name is not'
    same "$(grades 'Identifier,Full name,Email,Group' 'Participant 17,Eve Ray,eve,Team B' \
        'Participant 3,Ann Ng,ann,Team A' 'Participant 4,Bo Li,bo,"Monday, team  a"')" 'ann=5 bo=5'
    has out 'Missing: Eve Ray'
}

test_a_moodle_number_tells_namesakes_apart() {
    result 'Sam Lee' 5 moodle 7
    result 'Team A-Sam J. Lee' 6 moodle 8
    same "$(grades 'Identifier,Full name,Email' 'Participant 8,Sam Lee,a' \
        'Participant 7,Sam Lee,b')" 'a=6 b=5'
}

test_blind_names_go_by_their_number_in_any_language() {
    result Participant 5 moodle 7
    result Участник 6 moodle 8
    same "$(grades 'Identifier,Full name,Email' 'Участник 8,Bo Li,bo' 'Participant 7,Ann Ng,ann')" \
        'bo=6 ann=5'
    is_empty "$(grades 'Name,Email' 'Ann Ng,ann')"
}

test_a_canvas_group_is_known_by_one_members_number() {
    result team11 5 canvas 101
    result team_2 6 canvas 103
    result anon_104 7 canvas 104
    same "$(grades Student,ID,Section,Email,Group 'Ann Ng,101,,ann,Team 1.1' \
        'Bo Li,102,,bo,Team 1.1' 'Cy Oh,103,,cy,Team_2' 'Di Wu,104,,di,Team 11')" 'ann=5 bo=5 cy=6'
    same "$(grades Student,ID,Section,Email 'Ann Ng,101,,ann' 'Cy Oh,103,,cy')" ann=5
    has out '"team11" went to Ann Ng, by its number'
}

test_a_group_gets_no_grade_in_doubt() {
    result red 5
    result ann 6
    result cy 7
    same "$(grades Username,Email,Group red,red, bo,bo,Red ann,ann,Monday di,di,Monday)" ann=6
    has out '"red" fits more than one student'
    same "$(grades Username,Email,Group bo,bo,Red cy,cy,Red)" bo=5
    has out 'several submissions that fit cy'
    same "$(grades Email,Submission ann,cy bo,cy)" 'ann=7 bo=7'
}

test_spellings_of_one_name_match_and_other_names_do_not() {
    result "$(printf 'Андреи\314\206 Королев')" 1
    result "$(printf 'Jose\314\201 Sa')" 2
    result 'Soren Weiss' 3
    result करण 4
    same "$(grades Name,Email 'КОРОЛЁВ Андрей,a' 'José Sa,b' 'Jose Sa,c' 'Søren Weiß,d' किरण,e)" \
        'a=1 b=2 d=3'
}

test_headings_in_any_language_are_named_by_a_variable() {
    result 'Иван Петров' 5 moodle 31
    HEADINGS='first=имя, last=Фамилия,email=Адрес электронной почты'
    same "$(grades 'Имя;ФАМИЛИЯ;Адрес электронной почты' 'Иван;Петров;ip')" ip=5
    exits 2 "$GRADER" merge --out=graded results --roster=list --headings=name=ФИО
    has err 'list has no column headed "ФИО"'
    exits 2 "$GRADER" merge --out=graded results --roster=list --headings=nom=Имя
    has err 'HEADINGS has "nom=Имя"'
}

test_pages_go_back_under_the_numbers_that_they_came_with() {
    mkdir -p 'in/Ann Ng_17_assignsubmission_file' 'in/Default group_assignsubmission_file' in/bo
    touch in/team_1_LATE_18_902_main.c in/anon_x7Kp2_903_main.c in/licy_19_904_a.c \
        in/licy_19_905_link.zip
    grade_class --sandbox=off
    same "$(members graded/feedback-moodle.zip)" 'Ann Ng_17_assignsubmission_file_feedback.html'
    same "$(members graded/feedback-canvas.zip)" 'anon_x7Kp2_903_feedback.html
licy_19_905_feedback.zip
team1_18_902_feedback.html'
    has out 'Default group: the page is not in feedback-moodle.zip'

    ln graded/feedback-moodle.zip moodle-before
    ln graded/feedback-canvas.zip canvas-before
    rm in/anon*
    grade_class --sandbox=off
    same "$(find . -name '*-before' -links 2)" ./moodle-before
    rm -r in/Ann*
    grade_class --sandbox=off
    same "$(echo graded/*.zip)" graded/feedback-canvas.zip
}

run_tests
