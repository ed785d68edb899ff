#!/bin/sh
# Work that does nothing earns nothing, in any stage, and real partial work keeps its credit.
. grader/tests/lib.sh

# Changes the stage's skeleton without solving anything. With a NUMBER, its stubs return that
# in place of their own constant. Usage: fiddle STAGE [NUMBER]
fiddle() {
    for solution in solutions/"$1"/*.c; do
        file=exercises/${solution#solutions/}
        name=$(basename "$file" .c)_$(echo "$1" | tr -cd 'a-z0-9')
        script=
        [ -z "${2:-}" ] || script="/^int main/,\$!{
            s/^    return \(false\|0\|[A-Z_]*\);/    return $2;/
            s/^    return (\([A-Za-z]*\)){[A-Z_0]*\([,}]\)/    return (\1){$2\2/
        }"
        sed "$script" "skeletons/${file#exercises/}" >"$file"
        printf '// Started.\nint %s;\nint idle_%s(void);\nint idle_%s(void) { return 0; }\n' \
            "$name" "$name" "$name" >>"$file"
    done
}

# A course whose stages are all solved, with the skeletons kept aside.
solved_course() {
    fresh_course
    cp -R exercises skeletons
    stages=$(all_stages)
    # shellcheck disable=SC2086 # The ids are words.
    solve $stages
}

# Usage: scores STAGE POINTS
scores() {
    exits 1 build/grader grade --stage="$1" --format=json
    same "$1: $(values score out)" "$1: $2 $2"
}

# The floors of tromino/1 are work too, so every file goes back. Usage: restart STAGE
restart() {
    cp skeletons/"$1"/* "exercises/$1"
}

# Usage: earns_nothing STAGE NUMBER...
earns_nothing() {
    stage=$1 last=
    shift
    restart "$stage"
    for number; do
        fiddle "$stage" "$number"
        [ "$(cat exercises/"$stage"/*.c)" != "$last" ] || continue
        last=$(cat exercises/"$stage"/*.c)
        scores "$stage" 0
        has out '"status": "failed"'
        lacks out '"CE"'
        if [ -z "$number" ]; then
            has out '"warnings": []'
            has out '"mistakes": []'
            lacks out '"TLE"'
        fi
    done
    solve "$stage"
}

test_stubs_that_are_right_now_and_then_earn_nothing() {
    solved_course
    earns_nothing tromino/1-by-hand '' 1
    earns_nothing cover/2-algorithm-x ''
}

test_a_skeleton_with_a_comment_and_unused_code_earns_nothing_in_any_stage() {
    slow
    solved_course
    for id in $stages; do earns_nothing "$id" ''; done
}

test_stubs_with_other_constants_earn_nothing_in_any_stage() {
    slow
    solved_course
    for id in $stages; do earns_nothing "$id" 1 2 -1; done
}

test_one_right_function_keeps_its_credit() {
    solved_course
    restart tromino/1-by-hand
    sed '/^bool tile_is_valid/,$d' solutions/tromino/1-by-hand/valid.c >valid.c
    sed -n '/^bool tile_is_valid/,$p' skeletons/tromino/1-by-hand/valid.c >>valid.c
    mv valid.c exercises/tromino/1-by-hand
    scores tromino/1-by-hand 4
    lacks out 'No points yet'
}

test_one_fixed_answer_earns_nothing_in_text_or_in_a_class() {
    mkdir -p in/ann
    printf '#include <stdio.h>\nint main(void) { puts("2 2 3 3 2 1 0 3 4 1 1 5 4 4 5 5"); }\n' >in/ann/main.c
    exits 1 "$ROOT/build/grader" judge --file=in/ann/main.c
    has out '1 of 12 tests, 0 of 12 points'
    has out 'No points yet for 1 of the passed tests'
    exits 0 "$ROOT/build/grader" class --submissions=in --out=graded --stage=tromino/5 --sandbox=off
    same "$(tail -n 1 graded/gradebook.csv)" ann,0,0
}

test_a_program_right_on_small_inputs_keeps_its_credit() {
    exits 1 "$ROOT/build/grader" judge --format=json \
        --file="$ROOT/grader/tromino/corpus/5-judge/greedy.usual.c"
    same "$(values score out)" '3 3'
}

run_tests
