#!/bin/sh
# Only a unit knows its puzzle: with any one removed, the rest builds, grades and exports.
. grader/tests/lib.sh
slow

# Copies the course without a unit. Objects that never saw that unit's files are kept, to
# save compiling them again. Usage: course_without UNIT OTHER_UNITS
course_without() {
    fresh_course
    exits 0 build/grader handout --units="$2"
    cp build/handout/exercises/course.json exercises
    rm -rf "grader/$1" "exercises/$1" "solutions/$1" "lessons/$1" build
    mkdir build
    cp -Rp "$ROOT/build/obj" build
    rm -rf build/obj/registry build/obj/*.a
    find build/obj -name '*.d' -exec grep -El "(grader|exercises|solutions)/$1/" {} + |
        while read -r record; do rm -f "$record" "${record%.d}.o"; done
}

test_the_course_works_without_each_unit() {
    units=$(all_stages | cut -d / -f 1 | uniq)
    for unit in $units; do
        others=$(echo "$units" | grep -vx "$unit" | paste -s -d , -)
        mkdir "$unit"
        cd "$unit"
        course_without "$unit" "$others"
        exits 0 sh grader/setup/compile.sh tests benches
        exits 0 build/grader stages
        lacks out "$unit/"
        first=$(grep /1- out | cut -f 1 | paste -s -d , -)
        exits 0 build/grader grade --stage="$first" --from=solutions --strict
        exits 0 build/grader export
        test -s build/export/gradescope.zip
        test ! -e "build/export/$unit"
        cd ..
        rm -rf "$unit"
    done
}

run_tests
