// What every stage, problem and mistake owes the engine and the student.
#include "base/files.h"
#include "engine/course/cases.h"
#include "unit/evidence.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

enum {
    JUDGE_TESTS = 12,
    // The later tests are large, and their checkers slow.
    SMALL_TESTS = 5,
    LONGEST_DESCENT = 2000
};

static void for_each_stage(void (*check)(const Stage *stage, const JudgeTests *tests))
{
    Course *course = course_load(".");
    for (size_t i = 0; i < course->stage_count; i++) {
        JudgeTests tests = judge_tests_load(course, &course->stages[i]);
        EXPECT(tests.count == JUDGE_TESTS, "%s has %zu judge tests", course->stages[i].id,
               tests.count);
        check(&course->stages[i], &tests);
        judge_tests_free(&tests);
    }
    course_free(course);
}

// How often @p words occur in the file that @p pattern names for @p id.
static int mentions(const char *pattern, const char *id, const char *words)
{
    char *path = replace_all(pattern, "ID", id), *text = file_read(path, NULL);
    int count = 0;
    for (const char *at = text; at != NULL && (at = strstr(at, words)) != NULL; at++)
        count++;
    free(text);
    free(path);
    return count;
}

static void check_parts(const Stage *stage, const JudgeTests *tests)
{
    const char *id = stage->id;
    char *title = format("# %s\n", stage->title);
    (void)tests;
    EXPECT(mentions("lessons/ID.md", id, title) > 0, "%s has no lesson of its title", id);
    EXPECT(mentions("lessons/ID.md", id, "\n![") > 0, "%s has no figure", id);
    EXPECT(mentions("lessons/ID.md", id, "\n## Questions to think about") == 1,
           "%s asks nothing", id);
    EXPECT(mentions("lessons/ID.answers.md", id, "## Answer ") > 0 ||
               mentions("solutions/ID.teaching.md", id, "## Answers") == 1,
           "%s lacks answers", id);
    free(title);
}

static void every_stage_has_all_its_parts(void)
{
    for_each_stage(check_parts);
}

static void expect_legal(const Stage *stage, const Case *test, const char *origin)
{
    Judgement judgement = stage->problem->check(test, "nonsense\n");
    EXPECT(judgement.verdict == VERDICT_WA || judgement.verdict == VERDICT_PE,
           "%s, %s: nonsense gets %s, %s", stage->id, origin, verdict_code(judgement.verdict),
           judgement.message);
}

static void check_garbage(const Stage *stage, const JudgeTests *tests)
{
    static const char *const outputs[] = {"",
                                          "\n",
                                          "-1",
                                          "99999999999999999999999999 0 0 0",
                                          "\xFF\xFE<x>\033[2J",
                                          "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"};
    for (size_t i = 0; i < SMALL_TESTS; i++) {
        const Case *test = &tests->tests[i].test;
        expect_legal(stage, test, tests->tests[i].name);
        EXPECT(stage->problem->draw != NULL, "%s draws nothing", stage->id);
        for (size_t j = 0; j < COUNT_OF(outputs); j++) {
            stage->problem->check(test, outputs[j]);
            picture_free(stage->problem->draw(test, outputs[j], DRAW_FAILURE));
            picture_free(stage->problem->draw(test, outputs[j], DRAW_WHOLE));
        }
    }
    Case illegal = {.input = ""};
    EXPECT(stage->problem->check(&illegal, "1\n").verdict == VERDICT_BAD_INPUT,
           "%s takes an empty input", stage->id);
    picture_free(stage->problem->draw(&illegal, "1\n", DRAW_TERMINAL));
}

static void checkers_and_pictures_take_any_output(void)
{
    for_each_stage(check_garbage);
}

static void check_variations(const Stage *stage, const JudgeTests *tests)
{
    EXPECT(stage->problem->vary != NULL, "%s has no private tests", stage->id);
    bool any_differs = false;
    for (size_t i = 0; i < SMALL_TESTS; i++) {
        Case one = stage->problem->vary(&tests->tests[i].test, &(Random){i});
        Case again = stage->problem->vary(&tests->tests[i].test, &(Random){i});
        EXPECT(strcmp(one.input, again.input) == 0, "%s: one seed gives two tests", stage->id);
        expect_legal(stage, &one, "varied");
        any_differs |= strcmp(one.input, tests->tests[i].test.input) != 0;
        free(one.input);
        free(one.answer);
        free(again.input);
        free(again.answer);
    }
    EXPECT(any_differs, "%s: private tests equal the public ones", stage->id);
}

static void private_tests_are_legal_and_repeatable(void)
{
    for_each_stage(check_variations);
}

// Takes the largest proposal each time, which is the slowest way down.
static void check_descent(const Stage *stage, const JudgeTests *tests)
{
    EXPECT(stage->problem->propose != NULL, "%s does not shrink", stage->id);
    Case test = {.input = must_copy(tests->tests[SMALL_TESTS - 1].test.input)};
    for (int step = 0; test.input != NULL; step++) {
        EXPECT(step < LONGEST_DESCENT, "%s: shrinking goes round in circles", stage->id);
        List smaller = {0};
        stage->problem->propose(test.input, &smaller);
        EXPECT(step > 0 || smaller.count > 0, "%s: nothing is smaller than a test", stage->id);
        free(test.input);
        test.input = smaller.count > 0 ? must_copy(smaller.items[smaller.count - 1]) : NULL;
        if (test.input != NULL)
            expect_legal(stage, &test, test.input);
        list_free(&smaller);
    }
}

static void shrinking_stays_legal_and_ends(void)
{
    for_each_stage(check_descent);
}

static void every_mistake_has_its_section(void)
{
    for (const Mistake *const *each = all_mistakes; *each != NULL; each++) {
        const Mistake *mistake = *each;
        char *heading = format("# %s\n", mistake->section);
        EXPECT(mentions("lessons/ID.md", mistake->lesson, heading) == 1,
               "%s points to \"%s\", which is not once in %s", mistake->id, mistake->section,
               mistake->lesson);
        free(heading);
    }
}

// How many programs for stages of @p problem have a name that begins with @p id and a dot.
static int programs_for(const Course *course, const Problem *problem, const char *id)
{
    int count = 0;
    char *prefix = format("%s.", id);
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        char *folder = format("grader/%s/corpus/%s", stage->unit, path_name(stage->id));
        List names = folder_list(folder);
        for (size_t i = 0; i < names.count && stage->problem == problem; i++)
            count += starts_with(names.items[i], prefix);
        list_free(&names);
        free(folder);
    }
    free(prefix);
    return count;
}

// A report gives only the id. With its problem that must pick out one detector, so that a
// program which gets the id has shown that this very detector works on this problem.
static void every_detector_has_a_program_for_each_of_its_problems(void)
{
    Course *course = course_load(".");
    List pairs = {0};
    for (const Mistake *const *each = all_mistakes; *each != NULL; each++) {
        for (const Problem *const *problem = (*each)->problems; *problem != NULL; problem++) {
            char *pair = format("%s in %s", (*each)->id, (*problem)->name);
            EXPECT(!list_contains(&pairs, pair), "two detectors look for %s", pair);
            EXPECT(programs_for(course, *problem, (*each)->id) > 0,
                   "the corpus has no program for %s", pair);
            list_adopt(&pairs, pair);
        }
    }
    list_free(&pairs);
    course_free(course);
}

// A program in any other place would never be graded.
static void every_program_of_the_corpus_is_in_a_stages_folder(void)
{
    Course *course = course_load(".");
    List files = tree_list("grader");
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        if (strstr(path, "/corpus/") == NULL || strstr(path, "/corpus/unseen") != NULL)
            continue;
        char *stage_path = replace_all(path, "/corpus/", "/"), *id = path_folder(stage_path);
        bool is_a_stage = false;
        for (size_t j = 0; j < course->stage_count; j++)
            is_a_stage |= strcmp(course->stages[j].id, id) == 0;
        EXPECT(is_a_stage, "grader/%s belongs to no stage", path);
        free(id);
        free(stage_path);
    }
    list_free(&files);
    course_free(course);
}

static void a_long_message_stays_whole_and_is_kept_once(void)
{
    Judgement one = rejected(VERDICT_WA, "%5000s.", "end");
    EXPECT(strlen(one.message) == 5001 && ends_with(one.message, "end."), "it is cut");
    EXPECT(rejected(VERDICT_PE, "%s", one.message).message == one.message, "it is kept twice");
    Finding finding = {0};
    finding_say(&finding, "%s More.", one.message);
    EXPECT(ends_with(finding.explanation, "end. More."), "a finding's is cut");
}

const UnitTest unit_tests[] = {UNIT_TEST(a_long_message_stays_whole_and_is_kept_once),
                               UNIT_TEST(every_stage_has_all_its_parts),
                               UNIT_TEST(checkers_and_pictures_take_any_output),
                               UNIT_TEST(private_tests_are_legal_and_repeatable),
                               UNIT_TEST(shrinking_stays_legal_and_ends),
                               UNIT_TEST(every_mistake_has_its_section),
                               UNIT_TEST(every_detector_has_a_program_for_each_of_its_problems),
                               UNIT_TEST(every_program_of_the_corpus_is_in_a_stages_folder),
                               {0}};
