#include "author/plain_copy.h"

#include "base/files.h"
#include "base/json.h"
#include "cli/subcommand.h"
#include "engine/course/plain.h"
#include "engine/exam/stage_tests.h"
#include "engine/grade.h"

#include <stdlib.h>
#include <string.h>

// Its answers may then be wrong, or out of the students' reach.
static void warn_of_failing_solution(const Course *course, const Stage *stage)
{
    char *work = course_path(course, "solutions");
    GradeOptions options = {.work = work, .work_label = "solutions", .remember = true};
    Result result = grade_stages(course, (Selection){&stage, 1}, &options);
    if (result.stages[0].status != STATUS_PASSED)
        fprintf(stderr,
                "Warning: the solution of %s does not pass its tests.\n"
                "See make grade STAGE=%s FROM=solutions\n",
                stage->id, stage->id);
    result_free(&result);
    free(work);
}

static void write_test_file(const char *folder, const char *name, const char *ending,
                            const char *text)
{
    char *path = format("%s/%s%s", folder, name, ending);
    file_write_text(path, text);
    free(path);
}

// A draft of the solution or its compiled program may lie in the stage's folder, and be too short
// or too changed for the search for leaks.
static void drop_strays(const Stage *stage, const char *folder)
{
    char *own = format("%s/exercises/%s", folder, stage->id);
    List names = folder_list(own);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = format("%s/%s", own, name), *given = format("%s/%s", stage->id, name);
        bool is_named = list_contains(&stage->edit, name) ||
                        list_contains(&stage->given, given) || strcmp(name, "main.c") == 0 ||
                        strcmp(name, "test.c") == 0;
        if (!is_named && is_file(path) && !ends_with(name, ".h") && !ends_with(name, ".md") &&
            !ends_with(name, ".txt"))
            tree_remove(path);
        free(given);
        free(path);
    }
    list_free(&names);
    free(own);
}

void plain_stage_copy(const Course *course, const Stage *stage, const char *folder)
{
    JudgeTests tests = stage_tests(course, stage, NULL);
    char *target = format("%s/%s", folder, stage->cases);
    tree_remove(target);
    drop_strays(stage, folder);
    json_t *names = json_array();
    bool looks_secret = false;
    for (const JudgeTest *test = tests.tests; test < tests.tests + tests.count; test++) {
        write_test_file(target, test->name, ".in", test->test.input);
        write_test_file(target, test->name, ".ans", test->test.answer);
        json_array_append_new(names, json_string(test->name));
        looks_secret |= starts_with(test->name, "secret") || starts_with(test->name, "private");
    }
    json_t *list = json_pack("{s:i, s:o}", "format", PLAIN_TEST_LIST_FORMAT, "tests", names);
    char *path = format("%s/" PLAIN_TEST_LIST, target);
    json_save(path, list);
    if (looks_secret)
        fprintf(stderr,
                "Warning: students see every test in %s/.\n"
                "Keep secret ones in the folder that make class gets as PRIVATE.\n",
                stage->cases);
    warn_of_failing_solution(course, stage);

    char *lesson = course_path(course, "lessons/%s.md", stage->id);
    char *copy = format("%s/lessons/%s.md", folder, stage->id);
    if (is_file(lesson) && !is_file(copy))
        file_copy(lesson, copy);
    free(copy);
    free(lesson);
    free(path);
    json_decref(list);
    free(target);
    judge_tests_free(&tests);
}

static int built_in(const Course *course, const Arguments *arguments)
{
    (void)arguments;
    json_t *manifest = json_deep_copy(course->manifest);
    json_t *units = json_object_get(manifest, "units");
    for (size_t i = json_array_size(units); i-- > 0;) {
        json_t *stages = json_object_get(json_array_get(units, i), "stages");
        for (size_t j = json_array_size(stages); j-- > 0;)
            if (course_stage(course, json_text(json_array_get(stages, j), "id", ""))->is_plain)
                json_array_remove(stages, j);
        if (json_array_size(stages) == 0)
            json_array_remove(units, i);
    }
    char *text = json_pretty(manifest);
    fputs(text, stdout);
    free(text);
    json_decref(manifest);
    return EXIT_SUCCESS;
}

const Subcommand built_in_subcommand = {
    .name = "built-in", .summary = "Print the manifest without plain stages.", .run = built_in};
