#!/bin/sh
# Slips that no detector names. The stage's CUnit tests must give the advice that fits each.
. grader/tests/lib.sh
slow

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
        'Rows and columns may have changed places'
    advises 1-model/model.c 's/row \* matrix->columns/row * matrix->rows/' 'cells long'
}

test_an_array_sized_by_the_wrong_count_fails() {
    advises 1-model/model.c 's/entry_count, sizeof .holders/item_count * 3, sizeof *holders/' \
        'room for far more options than items'
    advises 1-model/model.c 's/item_count, sizeof .times/option_count + 9, sizeof *times/' \
        'room for far more options than items'
    advises 1-model/model.c 's/item_count + 1, sizeof .next/option_count + 9, sizeof *next/' \
        'room for far more items than options'
}

test_a_loop_over_dead_options_is_asked_about() {
    advises 2-algorithm-x/algorithm_x.c 's/(table->option_marks\[option\] != TABLE_LIVE)/(false)/' \
        'skip the options that are no longer live'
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

test_a_node_is_told_from_an_item() {
    advises 3-dancing-links/links.c 's/_cover(links, nodes.other..item/_cover(links, other/' \
        "took a node out of its option's row"
    advises 3-dancing-links/links.c 's/_uncover(links, nodes.other..item/_uncover(links, other/' \
        'The item of each other node of the option must come back'
}

test_queens_must_search_the_instance_that_is_asked_for() {
    advises 4-queens/queens.c 's/if (input.reduced)/if (false)/' 'still has secondary items'
    advises 4-queens/queens.c 's/if (input.reduced)/if (true)/' 'Is it reduced even when'
}

test_a_report_quotes_the_line_that_misuses_the_builder() {
    line=$(grep -n instance_add_option "$ROOT/solutions/cover/4-queens/queens.c" | cut -d : -f 1)
    advises 4-queens/queens.c 's/rising != NO_ITEM/true/' \
        "exercises/cover/4-queens/queens.c:$line: error: the option's items[2] is -1"
}

test_a_wrong_shape_is_told_by_its_cells() {
    advises 5-polyominoes/shapes.c 's/least = shape.cells\[0\]/least = {0, 0}/' 'start from 0, and not from the first cell'
    advises 5-polyominoes/encode.c 's/cell == PLAN_NO_CELL/cell <= 0/' 'No option holds cell 0'
}

# Grades the solver that the hints lead to, with one slip. Usage: advises_on_memo SED_SCRIPT ADVICE
advises_on_memo() {
    (cd "$COURSE" && solve cover/3-dancing-links cover/7-bitsets)
    {
        printf '#include "solver.h"\n#include <stdlib.h>\n'
        sed '1,/^====/d; /reference_search/,$d' \
            "$ROOT/grader/cover/corpus/7-bitsets/correct.from-hints.edit" | sed "$1"
    } >"$COURSE/exercises/cover/7-bitsets/solve.c"
    exits 1 "$COURSE/build/grader" grade --stage=cover/7-bitsets
    has out "$2"
}

test_a_faulty_memo_is_told_by_its_fault() {
    advises_on_memo 's/total + below < below ? UINT64_MAX : //' 'it has wrapped if'
    advises_on_memo 's/ && s->visit == NULL//' 'If you keep a memo, it may answer only'
    advises 7-bitsets/search.c 's/job->visit == NULL || tally.covers == 0/true/' \
        'If you keep a memo, it may answer only'
    advises_on_memo '/memcmp/s/s->open_words \* 8/8/' 'store and compare all'
}

run_tests
