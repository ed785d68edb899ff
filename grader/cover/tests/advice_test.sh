#!/bin/sh
# Slips that no detector names. The stage's CUnit tests must give the advice that fits each.
. grader/tests/lib.sh

COURSE=$WORK/course
mkdir "$COURSE"
(cd "$COURSE" && fresh_course)

# Grades the solution with one slip in it. Usage: advises STAGE/FILE SED_SCRIPT ADVICE
advises() {
    (cd "$COURSE" && solve cover/1-model cover/3-dancing-links "cover/${1%/*}")
    sed "$2" "$ROOT/solutions/cover/$1" >"$COURSE/exercises/cover/$1"
    exits 1 "$COURSE/build/grader" grade --stage="cover/${1%/*}"
    has out "$3"
}

test_a_wrong_matrix_is_told_by_its_rows() {
    advises 1-model/model.c 's/row \* matrix.columns/row * matrix.rows/' 'cells long'
    advises 1-model/model.c 's/row \* matrix.columns + \(.*\)\]/\1 * matrix.rows + row]/' \
        'Rows and columns have changed places'
    advises 1-model/model.c 's/row \* matrix->columns/row * matrix->rows/' 'cells long'
}

test_a_search_is_told_by_what_its_visitor_gets() {
    advises 2-algorithm-x/algorithm_x.c 's/chosen\[depth\] = option/chosen[depth] = i/' \
        'the number of each selected option'
    advises 2-algorithm-x/algorithm_x.c 's/go_on = extend/extend/' 'Every level of the recursion'
}

test_a_wrong_length_is_told_from_a_wrong_link() {
    advises 3-dancing-links/links.c 's/lengths\[nodes\[node\].item\]--/lengths[item]--/' \
        'not that of the item being covered'
}

test_a_report_quotes_the_line_that_misuses_the_builder() {
    line=$(grep -n instance_add_option "$ROOT/solutions/cover/4-queens/queens.c" | cut -d : -f 1)
    advises 4-queens/queens.c 's/rising != NO_ITEM/true/' \
        "exercises/cover/4-queens/queens.c:$line: error: the option's items[2] is -1"
}

test_a_wrong_shape_is_told_by_its_cells() {
    advises 5-polyominoes/shapes.c 's/least = shape.cells\[0\]/least = {0, 0}/' 'not from 0'
    advises 5-polyominoes/encode.c 's/cell == PLAN_NO_CELL/cell <= 0/' 'No option holds cell 0'
}

run_tests
