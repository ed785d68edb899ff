#include "class/private_tests.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/parallel.h"
#include "class/reference.h"
#include "class/student.h"
#include "engine/course/test_folder.h"
#include "engine/exam/stage_tests.h"
#include "warden/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEEDED_PREFIX "seeded-"

enum {
    // A problem with few inputs of some size may have none left that is not public.
    DRAWS_PER_TEST = 40,
    // Failures shrink to inputs as small as the first tests. Were those kept secret, many a
    // student would be shown no failure at all.
    SHOWN_TESTS = 3
};

// Whether the file is a stage's cases file, or lies in a stage's folder of tests.
static bool names_a_stage(const Course *course, const char *file)
{
    for (size_t i = 0; i < course->stage_count; i++) {
        const char *id = course->stages[i].id;
        if (starts_with(file, id) &&
            (strcmp(file + strlen(id), ".json") == 0 || file[strlen(id)] == '/'))
            return true;
    }
    return false;
}

void private_tests_check(const Course *course, const PrivateTests *source)
{
    if (source->folder == NULL) {
        if (source->drop_public)
            fatal("PUBLIC=off needs PRIVATE=folder. SEED replaces the public tests by itself.");
        return;
    }
    List files = tree_list(source->folder);
    size_t count = 0;
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        if (!(ends_with(file, ".json") || test_folder_takes(file)) || is_litter(file) ||
            is_litter(path_name(file)))
            continue;
        if (!names_a_stage(course, file))
            fatal("%s/%s is not named after a stage, as %s.json and %s/1.in are",
                  source->folder, file, course->stages[0].id, course->stages[0].id);
        count++;
    }
    if (count == 0)
        fatal("%s holds no private tests, such as %s.json or %s/1.in", source->folder,
              course->stages[0].id, course->stages[0].id);
    list_free(&files);
}

static bool has_input(const JudgeTests *list, const char *input)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->tests[i].test.input, input) == 0)
            return true;
    return false;
}

static Case draw_unseen(const Stage *stage, const Case *model, const JudgeTests *seen,
                        Random *random)
{
    Case drawn = stage->problem->vary(model, random);
    for (int i = 1; i < DRAWS_PER_TEST && has_input(seen, drawn.input); i++) {
        free(drawn.input);
        free(drawn.answer);
        drawn = stage->problem->vary(model, random);
    }
    return drawn;
}

// The solution's output for a public test, which it must pass to be believed on any other.
static char *public_output(const Course *course, const Stage *stage, const PrivateTests *source,
                           const JudgeTest *test)
{
    char *output = reference_output(course, stage, source->compiler, test->test.input);
    if (stage->problem->check(&test->test, output).verdict != VERDICT_AC)
        fatal("SEED needs the solution of %s, which fails test %s", stage->id, test->name);
    return output;
}

// For a case like @p model, which is too hard for the checker to work out for each student.
static char *solve(const Course *course, const Stage *stage, const PrivateTests *source,
                   const JudgeTest *model, const char *input)
{
    free(public_output(course, stage, source, model));
    char *output = reference_output(course, stage, source->compiler, input);
    output[strcspn(output, "\n")] = '\0';
    return output;
}

static void draw_from_seed(const Course *course, const Stage *stage, const PrivateTests *source,
                           JudgeTests *tests)
{
    if (stage->problem->vary == NULL)
        return;
    Digest digest = {0};
    digest_add_text(&digest, source->seed);
    digest_add_text(&digest, stage->id);
    Random random = {digest.low ^ digest.high};
    JudgeTests drawn = {0};
    for (size_t i = 0; i < tests->count; i++) {
        const JudgeTest *model = &tests->tests[i];
        JudgeTest test = *model;
        test.test = draw_unseen(stage, &model->test, tests, &random);
        if (model->test.answer != NULL && test.test.answer == NULL)
            test.test.answer = solve(course, stage, source, model, test.test.input);
        test.is_private = i >= SHOWN_TESTS;
        snprintf(test.name, sizeof test.name, SEEDED_PREFIX "%02zu", i + 1);
        judge_tests_add(&drawn, test);
    }
    judge_tests_free(tests);
    *tests = drawn;
}

// The tests get numbers, since a file's name may tell what it tries.
static void add_from_folder(const Stage *stage, const char *folder, JudgeTests *tests)
{
    List notes = {0};
    JudgeTests found = test_folder_read(folder, stage, true, &notes);
    for (size_t i = 0; i < found.count; i++) {
        JudgeTest *test = &found.tests[i];
        if (!stage->is_plain) { // Its checker accepts any valid answer.
            free(test->test.answer);
            test->test.answer = NULL;
        }
        free(test->input_path);
        test->input_path = NULL;
        snprintf(test->name, sizeof test->name, "private-%02zu", tests->count + 1);
        judge_tests_add(tests, *test);
    }
    free(found.tests);
    list_free(&notes);
}

// The stage's tests in the instructor's folder: those of its cases file, then of its folder.
static JudgeTests written_tests(const Course *course, const Stage *stage,
                                const PrivateTests *source)
{
    JudgeTests tests = {0};
    if (source->folder == NULL)
        return tests;
    char *folder = format("%s/%s", source->folder, stage->id),
         *file = format("%s.json", folder);
    if (is_file(file))
        judge_tests_read(&tests, stage, file, "private-");
    size_t in_file = tests.count;
    if (is_folder(folder))
        add_from_folder(stage, folder, &tests);
    if (stage->is_plain)
        stage_tests_answer(course, stage, source->compiler, &tests);
    for (size_t i = 0; i < tests.count; i++) {
        tests.tests[i].is_private = true;
        // Found now, an illegal input stops the run once, and not once for each student.
        Judgement judgement = stage->problem->check(&tests.tests[i].test, "");
        if (judgement.verdict == VERDICT_BAD_INPUT)
            fatal("%s, test %zu: %s", i < in_file ? file : folder,
                  i < in_file ? i + 1 : i - in_file + 1, judgement.message);
    }
    free(file);
    free(folder);
    return tests;
}

JudgeTests private_tests_for(const Course *course, const Stage *stage,
                             const PrivateTests *source)
{
    JudgeTests tests = {0}, written = written_tests(course, stage, source);
    if (written.count > 0 ? !source->drop_public : source->seed != NULL) {
        tests = stage_tests(course, stage, source->compiler);
        if (source->seed != NULL)
            draw_from_seed(course, stage, source, &tests);
    }
    for (size_t i = 0; i < written.count; i++)
        judge_tests_add(&tests, written.tests[i]);
    free(written.tests);
    return tests;
}

// All that a student can learn by heart: a right output for each public test.
typedef struct {
    const Course *course;
    const Stage *stage;
    const PrivateTests *source;
    JudgeTests public;
    char **outputs;
} Memory;

static void memorize(void *context, size_t index)
{
    Memory *memory = context;
    memory->outputs[index] = public_output(memory->course, memory->stage, memory->source,
                                           &memory->public.tests[index]);
}

// However a program picks among the outputs that it remembers, it can do no better than this.
static bool some_output_passes(const Memory *memory, const Case *test)
{
    for (size_t i = 0; i < memory->public.count; i++)
        if (memory->stage->problem->check(test, memory->outputs[i]).verdict == VERDICT_AC)
            return true;
    return false;
}

char *private_tests_weakness(const Course *course, const Stage *stage,
                             const PrivateTests *source, const JudgeTests *tests)
{
    if (source->seed == NULL)
        return NULL;
    if (stage->problem->vary == NULL)
        return format("SEED adds nothing to %s: it cannot vary the tests. Put unseen inputs in "
                      "%s/ of a PRIVATE folder.",
                      stage->id, stage->id);
    size_t seeded = 0, passed = 0;
    while (seeded < tests->count && starts_with(tests->tests[seeded].name, SEEDED_PREFIX))
        seeded++;
    if (seeded == 0)
        return NULL;

    Memory memory = {course, stage, source, judge_tests_load(course, stage), NULL};
    memory.outputs = must_alloc(memory.public.count, sizeof *memory.outputs);
    parallel_for(memory.public.count, platform_core_count(), memorize, &memory);
    for (size_t i = 0; i < seeded; i++)
        passed += some_output_passes(&memory, &tests->tests[i].test);
    for (size_t i = 0; i < memory.public.count; i++)
        free(memory.outputs[i]);
    free(memory.outputs);
    judge_tests_free(&memory.public);
    if (passed == 0)
        return NULL;
    return format("SEED %s %s: answers to its public tests pass %zu of its %zu seeded ones.",
                  passed == seeded ? "adds nothing to" : "only partly protects", stage->id,
                  passed, seeded);
}

void private_tests_copy(const JudgeTests *from, JudgeTests *to)
{
    judge_tests_free(to);
    for (size_t i = 0; i < from->count; i++) {
        JudgeTest copy = from->tests[i];
        copy.input_path = NULL;
        copy.test.input = must_copy(copy.test.input);
        copy.test.answer = copy.test.answer != NULL ? must_copy(copy.test.answer) : NULL;
        judge_tests_add(to, copy);
    }
}
