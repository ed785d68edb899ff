#!/bin/sh
# A fault of the grader or the machine is mended, or ends in status 2. It never changes a grade.
. grader/tests/lib.sh

STAGE=tromino/2-quadrants
FILE=exercises/$STAGE/quadrants.c

# A course with one judge test, and work that fails it by a memory error alone, so that a
# fault which switched the sanitizers off would show too. RIGHT is what it earns.
set_up() {
    needs_sanitizers
    fresh_course
    solve $STAGE
    echo '[{"input": "2 2 3"}]' >grader/tromino/cases/quadrants.json
    sed 's/^Cell center_cell(/static Cell true_center(/' "solutions/$STAGE/quadrants.c" >$FILE
    echo 'Cell center_cell(Square square, Quadrant quadrant) {
              volatile char room[2] = {0}; volatile int i = 2; (void)room[i];
              return true_center(square, quadrant); }' >>$FILE
    exits 1 grade "$@"
    RIGHT=$(values score out)
    case $RIGHT in '0 0' | '18 18') fail "the work earns $RIGHT" ;; esac
}

grade() {
    build/grader grade --stage=$STAGE --format=json "$@"
}

# Runs a command that grades an edit under some fault, and then grades again without it.
survives() {
    echo '// An edit.' >>$FILE
    "$@" >out 2>err && status=0 || status=$?
    if [ "$status" = 2 ]; then
        grep -Eq 'No space|No buffer|Resource temp|Killed|no report' err || fail "no cause: $(cat err)"
        lacks out '"score"'
    else
        same "$status $(values score out)" "1 $RIGHT"
    fi
    exits 1 grade ${COMPILER:+"$COMPILER"}
    same "$(values score out)" "$RIGHT"
}

# Fails every STEP-th write or process start of a grading, each in a run of its own.
fail_calls() {
    [ "$(uname)" = Linux ] || skip 'libraries are preloaded in another way here'
    set_up
    cc -shared -fPIC -o failing.so "$ROOT/grader/tests/programs/failing_calls.c" -ldl
    at=1
    while :; do
        head -c 4 /dev/zero >counter
        survives env LD_PRELOAD="$PWD/failing.so" FAIL_COUNTER="$PWD/counter" FAIL_AT=$at \
            build/grader grade --stage=$STAGE --format=json
        [ "$(od -An -td4 counter)" -ge $at ] || break
        at=$((at + $1))
    done
    [ $at -gt 50 ] || fail "a grading made only $at calls"
}

test_some_writes_and_process_starts_fail() {
    fail_calls 23
}

test_each_write_and_process_start_fails_in_turn() {
    slow
    fail_calls 1
}

# A compiler whose calls from number FIRST to LAST fail as the file ./how says.
flaky_compiler() {
    cat >flaky-cc <<END
#!/bin/sh
case \$* in *--version*) exec cc "\$@" ;; esac
echo >>"$PWD/calls"
read -r first last <"$PWD/failing"
call=\$(wc -l <"$PWD/calls")
if [ \$call -ge \$first ] && [ \$call -le \$last ]; then . "$PWD/how"; fi
exec cc "\$@"
END
    chmod +x flaky-cc
    echo 0 0 >failing
    COMPILER=--cc=./flaky-cc
    set_up $COMPILER
}

grade_while_failing() {
    : >calls
    echo "$1 $2" >failing
    grade "$COMPILER" && status=0 || status=$?
    echo 0 0 >failing
    return "$status"
}

test_a_compiler_that_fails_once_is_run_again() {
    flaky_compiler
    echo 'exit 1' >how
    for call in 1 4; do
        survives grade_while_failing $call $call
        same "$status" 1
    done
}

test_a_compiler_that_cannot_work_is_no_compile_error() {
    flaky_compiler
    printf '%s\n' 'echo ld: No space left on device >&2' 'echo collect2: error: ld failed >&2' \
        'exit 1' >how
    survives grade_while_failing 3 999
    same "$status" 2
    echo 'kill -KILL $$' >how
    survives grade_while_failing 1 999
    same "$status" 2
}

test_a_fault_while_the_compiler_is_tried_is_not_a_lack_of_sanitizers() {
    slow
    flaky_compiler
    echo 'echo "cc1: fatal error: No space left on device" >&2; exit 1' >how
    for call in 1 2 3; do
        rm -rf build/cache
        survives grade_while_failing $call $((call + 1))
    done
}

test_a_student_cannot_pass_an_error_off_as_the_machines() {
    set_up
    printf '#error No space left on device\n' >>$FILE
    exits 1 grade
    has out '"CE"'
    solve $STAGE
    echo '__asm__(".error \"No space left on device\"");' >>$FILE
    exits 1 grade
    has out '"CE"'
}

test_damage_in_the_cache_is_mended() {
    set_up
    for file in build/cache/*/*; do
        head -c 200 "$file" >part
        mv part "$file"
    done
    exits 1 grade
    same "$(values score out)" "$RIGHT"
}

test_a_class_on_a_nearly_full_disk_gets_its_grade_or_none() {
    slow
    unshare --map-root-user --mount true 2>/dev/null || skip 'a small disk cannot be made here'
    mkdir -p disk in/ann/exercises/$STAGE
    cp "$ROOT/solutions/$STAGE/quadrants.c" in/ann/exercises/$STAGE
    refused=0
    for size in 100 200 300 400 500 600 700 800 1000 9000; do
        rm -rf graded
        chmod 755 . ..
        # shellcheck disable=SC2016 # The inner shell expands them.
        unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=$0k none disk &&
            TMPDIR=$PWD/disk exec "$@"' $size "$ROOT/build/grader-class" class --sandbox=off \
            --submissions=in --out=graded --stage=$STAGE >out 2>err && status=0 || status=$?
        if [ "$status" = 2 ]; then
            has err 'No space left'
            refused=$((refused + 1))
        else
            has graded/gradebook.csv ann,18,18
        fi
    done
    same "$status" 0
    [ $refused -gt 0 ] || fail 'the disk was never full'
}

run_tests
