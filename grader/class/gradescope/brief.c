#include "class/gradescope/brief.h"

#include "base/files.h"
#include "base/json.h"

#include <stdio.h>
#include <stdlib.h>

#define BRIEF_PATH "autograder/brief.json"

enum {
    BRIEF_FORMAT = 1
};

// Inputs and answers are files of their own, since they need not be UTF-8.
static char *test_path(const char *root, const Stage *stage, size_t index, const char *ending)
{
    return format("%s/autograder/%s/%zu.%s", root, stage->id, index + 1, ending);
}

static json_t *write_tests(const Course *course, const Stage *stage, const PrivateTests *source,
                           const char *copy, bool is_graded)
{
    JudgeTests tests = private_tests_for(course, stage, source);
    json_t *list = json_array();
    for (size_t i = 0; i < tests.count; i++) {
        const JudgeTest *test = &tests.tests[i];
        char *input = test_path(copy, stage, i, "in");
        char *answer = test_path(copy, stage, i, "ans");
        file_write_text(input, test->test.input);
        if (test->test.answer != NULL)
            file_write_text(answer, test->test.answer);
        json_array_append_new(
            list, json_pack("{s:o, s:I, s:b, s:b, s:f, s:f}", "name", json_string(test->name),
                            "time_ms", (json_int_t)test->time_ms, "heavy", test->is_heavy,
                            "private", test->is_private, "best", test->test.best, "tolerance",
                            test->test.tolerance));
        free(answer);
        free(input);
    }
    if (json_array_size(list) != tests.count)
        fatal("a test of %s has a name that is not UTF-8", stage->id);
    char *weakness = is_graded ? private_tests_weakness(course, stage, source, &tests) : NULL;
    if (weakness != NULL)
        fprintf(stderr, "%s\n", weakness);
    free(weakness);
    judge_tests_free(&tests);
    return list;
}

void brief_write(const Course *course, Selection graded, const PrivateTests *source,
                 const char *copy)
{
    List ids = {0};
    for (size_t i = 0; i < graded.count; i++)
        list_add(&ids, graded.stages[i]->id);
    json_t *tests = json_object();
    for (size_t i = 0; i < graded.count; i++) {
        const Stage *chosen = graded.stages[i];
        for (size_t j = 0; j <= chosen->use_count; j++) {
            const Stage *stage = j < chosen->use_count ? chosen->uses[j] : chosen;
            if (json_object_get(tests, stage->id) == NULL)
                json_object_set_new(
                    tests, stage->id,
                    write_tests(course, stage, source, copy, list_contains(&ids, stage->id)));
        }
    }
    char *stages = list_join(&ids, ","), *path = format("%s/" BRIEF_PATH, copy);
    json_t *brief =
        json_pack("{s:i, s:s, s:o}", "format", BRIEF_FORMAT, "stages", stages, "tests", tests);
    json_save(path, brief);
    json_decref(brief);
    free(path);
    free(stages);
    list_free(&ids);
}

// Null in a course that was not exported, where the public tests of all stages count.
static json_t *brief_load(const Course *course)
{
    char *path = course_path(course, BRIEF_PATH);
    json_t *brief = is_file(path) ? json_must_load(path) : NULL;
    if (brief != NULL && json_number(brief, "format") != BRIEF_FORMAT)
        fatal("%s is from another version of the course. Run make export again.", path);
    free(path);
    return brief;
}

char *brief_stages(const Course *course)
{
    json_t *brief = brief_load(course);
    char *stages = must_copy(json_text(brief, "stages", ""));
    json_decref(brief);
    return stages;
}

void brief_choose_tests(const Course *course, const Stage *stage, JudgeTests *tests)
{
    json_t *brief = brief_load(course);
    const json_t *list = json_object_get(json_object_get(brief, "tests"), stage->id);
    if (json_array_size(list) > 0)
        judge_tests_free(tests);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        char *input = test_path(course->root, stage, i, "in");
        char *answer = test_path(course->root, stage, i, "ans");
        JudgeTest test = {.test = {.input = file_must_read(input, NULL),
                                   .answer = file_read(answer, NULL),
                                   .best = json_number(entry, "best"),
                                   .tolerance = json_number(entry, "tolerance")},
                          .time_ms = (long)json_number(entry, "time_ms"),
                          .is_heavy = json_is_true(json_object_get(entry, "heavy")),
                          .is_private = json_is_true(json_object_get(entry, "private"))};
        snprintf(test.name, sizeof test.name, "%s", json_text(entry, "name", ""));
        judge_tests_add(tests, test);
        free(answer);
        free(input);
    }
    json_decref(brief);
}
