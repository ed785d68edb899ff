// Which names outlast a suspect.
#include "engine/course/course.h"
#include "engine/diagnosis/withdraw.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

static void expect_left(const char *named, bool is_sure, const char *due)
{
    List ids = list_words(named), left = {0};
    StageResult result = {.mistakes = must_alloc(ids.count, sizeof(NamedMistake)),
                          .mistake_count = ids.count,
                          .suspects = must_alloc(1, sizeof(Suspect)),
                          .suspect_count = 1};
    for (size_t i = 0; i < ids.count; i++)
        result.mistakes[i].id = must_copy(ids.items[i]);
    result.suspects[0] = (Suspect){.is_sure = is_sure, .edit = must_copy("n++;")};
    Course *course = course_load(".");
    withdraw_contradicted(course_stage(course, "tromino/5")->problem, &result);
    for (size_t i = 0; i < result.mistake_count; i++)
        list_add(&left, result.mistakes[i].id);
    char *got = list_join(&left, " ");
    EXPECT(strcmp(got, due) == 0, "of \"%s\", \"%s\" is left", named, got);
    free(got);
    course_free(course);
    stage_result_free(&result);
    list_free(&left);
    list_free(&ids);
}

static void one_mending_edit_rules_out_a_wrong_idea(void)
{
    expect_left("greedy", true, "");
    expect_left("greedy", false, "greedy");
}

static void one_fault_keeps_one_name_or_those_that_are_proved(void)
{
    expect_left("wrong-cell", true, "wrong-cell");
    expect_left("wrong-cell too-slow", true, "");
    expect_left("wrong-cell zero-based pillar-mark", true, "zero-based pillar-mark");
    expect_left("wrong-cell zero-based", false, "wrong-cell zero-based");
}

const UnitTest unit_tests[] = {UNIT_TEST(one_mending_edit_rules_out_a_wrong_idea),
                               UNIT_TEST(one_fault_keeps_one_name_or_those_that_are_proved),
                               {0}};
