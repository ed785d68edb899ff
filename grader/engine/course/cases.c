#include "engine/course/cases.h"

#include "base/json.h"

#include <stdlib.h>

static char *read_input(json_t *input)
{
    Text text = {0};
    if (json_is_string(input))
        text_add(&text, json_string_value(input));
    else if (!json_is_array(input))
        return NULL;
    for (size_t i = 0; i < json_array_size(input); i++) {
        const char *line = json_string_value(json_array_get(input, i));
        if (line == NULL) {
            free(text.data);
            return NULL;
        }
        text_addf(&text, "%s\n", line);
    }
    if (text.length > 0 && !ends_with(text.data, "\n"))
        text_add(&text, "\n");
    return text_take(&text);
}

static JudgeTest read_test(const Stage *stage, const char *path, size_t number, json_t *entry)
{
    json_t *input = NULL;
    const char *recipe = NULL, *answer = NULL;
    int time_ms = (int)stage->limits.time_ms, is_heavy = 0;
    double best = 0;
    json_error_t error;
    if (json_unpack_ex(entry, &error, JSON_STRICT, "{s?o, s?s, s?s, s?F, s?i, s?b}", "input",
                       &input, "recipe", &recipe, "answer", &answer, "best", &best, "time_ms",
                       &time_ms, "heavy", &is_heavy) != 0)
        fatal("%s: test %zu: %s", path, number, error.text);
    if (time_ms <= 0)
        fatal("%s: test %zu: time_ms must be positive", path, number);
    JudgeTest test = {.test.best = best,
                      .test.tolerance = stage->tolerance,
                      .time_ms = time_ms,
                      .is_heavy = is_heavy};
    if (recipe == NULL)
        test.test.input = read_input(input);
    else if (stage->problem->generate != NULL)
        test.test.input = stage->problem->generate(recipe);
    if (test.test.input == NULL)
        fatal("%s: test %zu needs an input, or a recipe that %s knows", path, number,
              stage->problem->name);
    test.test.answer = answer != NULL ? must_copy(answer) : NULL;
    return test;
}

void judge_tests_read(JudgeTests *list, const Stage *stage, const char *path,
                      const char *prefix)
{
    json_t *entries = json_must_load(path);
    if (json_array_size(entries) == 0)
        fatal("%s must hold a list of tests", path);
    for (size_t i = 0; i < json_array_size(entries); i++) {
        JudgeTest test = read_test(stage, path, i + 1, json_array_get(entries, i));
        snprintf(test.name, sizeof test.name, "%s%02zu", prefix, i + 1);
        judge_tests_add(list, test);
    }
    json_decref(entries);
}

static char *copy_if_any(const char *string)
{
    return string != NULL ? must_copy(string) : NULL;
}

static JudgeTests copy_tests(const JudgeTests *original)
{
    JudgeTests list = {0};
    for (size_t i = 0; i < original->count; i++) {
        JudgeTest test = original->tests[i];
        test.input_path = copy_if_any(test.input_path);
        test.test.input = must_copy(test.test.input);
        test.test.answer = copy_if_any(test.test.answer);
        judge_tests_add(&list, test);
    }
    return list;
}

JudgeTests judge_tests_load(const Course *course, const Stage *stage)
{
    if (stage->tests != NULL)
        return copy_tests(stage->tests);
    JudgeTests list = {0};
    char *path = course_path(course, "%s", stage->cases);
    judge_tests_read(&list, stage, path, "");
    free(path);
    return list;
}

void judge_tests_add(JudgeTests *list, JudgeTest test)
{
    list->tests = must_resize(list->tests, list->count + 1, sizeof *list->tests);
    list->tests[list->count++] = test;
}

void judge_tests_free(JudgeTests *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->tests[i].input_path);
        free(list->tests[i].test.input);
        free(list->tests[i].test.answer);
    }
    free(list->tests);
    *list = (JudgeTests){0};
}
