// What every stage's hints owe `make hint`.
#include "base/files.h"
#include "engine/course/ladders.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_IN_LADDER = 2,
    LEAST_IN_STAGE = 3
};

static void for_each_stage(void (*check)(const Stage *stage, const Ladders *ladders))
{
    Course *course = course_load(".");
    for (size_t i = 0; i < course->stage_count; i++) {
        Ladders ladders = ladders_read(course, &course->stages[i]);
        check(&course->stages[i], &ladders);
        ladders_free(&ladders);
    }
    course_free(course);
}

static void check_rungs(const Stage *stage, const Ladders *ladders)
{
    List titles = {0};
    size_t total = 0;
    for (const Ladder *ladder = ladders->items; ladder < ladders->items + ladders->count;
         ladder++) {
        EXPECT(!list_contains(&titles, ladder->title), "%s has two ladders called \"%s\"",
               stage->id, ladder->title);
        list_add(&titles, ladder->title);
        EXPECT(ladder->rungs.count >= LEAST_IN_LADDER, "%s: \"%s\" has too few rungs",
               stage->id, ladder->title);
        for (size_t i = 0; i < ladder->rungs.count; i++, total++) {
            char *opening = format("Hint %zu: ", i + 1);
            EXPECT(starts_with(ladder->rungs.items[i], opening), "%s: \"%s\" lacks \"%s\"",
                   stage->id, ladder->title, opening);
            free(opening);
        }
    }
    EXPECT(total >= LEAST_IN_STAGE, "%s lacks hints", stage->id);
    list_free(&titles);
}

static void rungs_are_numbered_from_one_in_each_ladder(void)
{
    for_each_stage(check_rungs);
}

// The stage's CUnit tests, and the word for its judge tests.
static List tests_of(const Stage *stage)
{
    char *path = format("exercises/%s/test.c", stage->id), *text = file_read(path, NULL);
    static const char macro[] = "UNIT_TEST(";
    List tests = {0};
    for (const char *at = text; at != NULL && (at = strstr(at, macro)) != NULL;) {
        at += strlen(macro);
        at += strspn(at, " \n");
        list_addf(&tests, "%.*s", (int)strcspn(at, ")"), at);
    }
    list_add(&tests, JUDGE_LADDER);
    free(text);
    free(path);
    return tests;
}

static void check_tests(const Stage *stage, const Ladders *ladders)
{
    if (ladders->items[0].title[0] == '\0') {
        EXPECT(ladders->count == 1, "%s has a hint before its first ladder", stage->id);
        return; // The one ladder helps with everything.
    }
    List tests = tests_of(stage), named = {0};
    for (size_t i = 0; i < ladders->count; i++) {
        for (size_t j = 0; j < ladders->items[i].tests.count; j++) {
            const char *name = ladders->items[i].tests.items[j];
            EXPECT(list_contains(&tests, name), "%s has no test %s", stage->id, name);
            EXPECT(!list_contains(&named, name), "%s: two ladders name %s", stage->id, name);
            list_add(&named, name);
        }
    }
    for (size_t i = 0; i < tests.count; i++)
        EXPECT(list_contains(&named, tests.items[i]), "%s: no ladder names %s", stage->id,
               tests.items[i]);
    list_free(&named);
    list_free(&tests);
}

static void every_test_is_in_exactly_one_ladder(void)
{
    for_each_stage(check_tests);
}

const UnitTest unit_tests[] = {UNIT_TEST(rungs_are_numbered_from_one_in_each_ladder),
                               UNIT_TEST(every_test_is_in_exactly_one_ladder),
                               {0}};
