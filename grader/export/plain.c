// A plain stage for other judges. Its comparison is one that the default validator of the ICPC
// format has, so the package needs no output validator.
#include "export/export.h"

#include "base/files.h"
#include "base/spawn.h"
#include "engine/course/skeleton.h"
#include "engine/exam/stage_tests.h"
#include "stock/compare.h"

#include <stdlib.h>
#include <string.h>

char *plain_package_name(const Stage *stage, const List *taken)
{
    Text letters = {0};
    for (const char *at = stage->id; *at != '\0'; at++)
        if (strchr("abcdefghijklmnopqrstuvwxyz0123456789", *at) != NULL)
            text_add_bytes(&letters, at, 1);
    char *base = text_take(&letters), *name = must_copy(base);
    for (int number = 2; name[0] == '\0' || list_contains(taken, name); number++) {
        free(name);
        name = format("%s%d", base, number);
    }
    free(base);
    return name;
}

void export_plain_checker(const Course *course, const Stage *stage, const char *path)
{
    json_t *package = json_pack("{s:[ssss]}", "checker", "export/files/stock_checker.c",
                                "stock/compare.c", "base/text.c", "base/fatal.c");
    export_checker(course, package, "testlib.c", path);
    char *comparison = stage->problem == &stock_tolerance
                           ? format("\"%.15g\"", stage->tolerance)
                           : format("\"%s\"", stage->problem->name);
    char *pasted = file_must_read(path, NULL);
    char *text =
        format("#define _XOPEN_SOURCE 700\n#define COMPARISON %s\n%s", comparison, pasted);
    file_write_text(path, text);
    free(text);
    free(pasted);
    free(comparison);
    json_decref(package);
}

static void write_settings(const Stage *stage, const char *folder)
{
    // A JSON string is a YAML string too.
    json_t *title = json_string(stage->title);
    char *name = json_dumps(title, JSON_ENCODE_ANY);
    char *flags =
        stage->problem == &stock_tolerance
            ? format(" float_tolerance %.15g", stage->tolerance)
            : must_copy(stage->problem == &stock_exact ? " space_change_sensitive" : "");
    char *uuid = export_uuid(stage);
    export_put(folder, "problem.yaml",
               format("name: %s\nuuid: %s\nvalidation: default\n"
                      "validator_flags: case_sensitive%s\n"
                      "limits:\n  memory: %ld\n  output: %ld\n",
                      name, uuid, flags, stage->limits.memory_mb, stage->limits.output_mb));
    free(uuid);
    free(flags);
    free(name);
    json_decref(title);
}

static void write_statement(const Course *course, const Stage *stage, const char *folder)
{
    static const char script[] =
        "sh \"$0/grader/setup/need.sh\" statement </dev/null >&2 && cd \"$1\" && "
        "exec pandoc --from=gfm+tex_math_dollars+smart-yaml_metadata_block-emoji --to=latex "
        "--lua-filter=\"$0/" EXPORT_FILES "/statement.lua\" --metadata=lesson:\"${2%/*}\" "
        "--metadata=name:\"$3\" --output=problem.en.tex \"$2\"";
    char *place = format("%s/problem_statement", folder);
    char *lesson = course_path(course, "lessons/%s.md", stage->id);
    folder_make(place);
    List line = {0};
    LIST_ADD(&line, "sh", "-c", script, course->root, place, lesson, stage->title);
    if (spawn_run(&line, "", NULL) != 0)
        fatal("cannot make a statement of lessons/%s.md", stage->id);
    list_free(&line);
    free(lesson);
    free(place);
}

// Judges take tests in the order of their names, and allow few signs in them.
static void write_test(const char *folder, const char *group, size_t number, const Case *test)
{
    char *input = format("data/%s/%04zu.in", group, number);
    char *answer = format("data/%s/%04zu.ans", group, number);
    export_put(folder, input, must_copy(test->input));
    export_put(folder, answer, must_copy(test->answer));
    free(answer);
    free(input);
}

// The samples are the tests whose names say so, or else the first. One at least must be secret.
static void write_data(const Course *course, const Stage *stage, const char *folder)
{
    JudgeTests tests = stage_tests(course, stage, NULL);
    size_t named = 0;
    for (size_t i = 0; i < tests.count; i++)
        named += starts_with(tests.tests[i].name, "sample");
    for (size_t i = 0; i < tests.count; i++) {
        bool is_sample = named > 0 ? starts_with(tests.tests[i].name, "sample") : i == 0;
        if (is_sample)
            write_test(folder, "sample", i + 1, &tests.tests[i].test);
        if (!is_sample || named == tests.count || tests.count == 1)
            write_test(folder, "secret", i + 1, &tests.tests[i].test);
    }
    judge_tests_free(&tests);
}

// The format takes the files of one program side by side, with no paths between them.
bool plain_stage_stands_alone(const Stage *stage)
{
    return stage->use_count == 0 && stage->given.count == 0 &&
           list_contains(&stage->edit, "main.c");
}

static void write_solution(const Course *course, const Stage *stage, const char *folder)
{
    char *place = format("%s/submissions/accepted/solution", folder);
    char *own = course_path(course, "exercises/%s", stage->id);
    List names = folder_list(own);
    for (size_t i = 0; i < names.count; i++) {
        char *path = format("%s/%s", own, names.items[i]);
        if (names.items[i][0] != '.' && ends_with(path, ".h"))
            export_put(place, names.items[i], file_must_read(path, NULL));
        free(path);
    }
    for (size_t i = 0; i < stage->edit.count; i++) {
        const char *file = stage->edit.items[i];
        if (ends_with(file, ".c") || ends_with(file, ".h"))
            export_put(place, file, stage_file_view(course, stage, file, VIEW_SOLUTION));
    }
    list_free(&names);
    free(own);
    free(place);
}

void export_plain_icpc(const Course *course, const Stage *stage, const char *folder)
{
    write_settings(stage, folder);
    write_statement(course, stage, folder);
    write_data(course, stage, folder);
    write_solution(course, stage, folder);
    export_for_domjudge(course, stage, folder);
    char *validator = course_path(course, EXPORT_FILES "/any_text.c");
    export_put(folder, "input_validators/text/validate.c", file_must_read(validator, NULL));
    free(validator);
}
