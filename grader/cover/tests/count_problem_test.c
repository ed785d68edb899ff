// The checker of "cover-count", its recipes, and the search that it trusts.
#include "base/text.h"
#include "cover/count/problem.h"
#include "cover/count/recipes.h"
#include "cover/matrix_text.h"
#include "cover/reference.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

static long count_of(Instance *instance)
{
    ReferenceCount found = cover_reference(instance, REFERENCE_PATIENT, NULL, NULL);
    EXPECT(!found.out_of_steps, "the reference gave up");
    instance_free(instance);
    return (long)found.count;
}

static void the_example_has_the_one_cover_b_d_f(void)
{
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    char *covers = matrix_covers_text(&instance, 9);
    EXPECT(strcmp(covers, "B+D+F") == 0, "got %s", covers);
    free(covers);
    instance_free(&instance);
}

static void the_empty_option_changes_nothing_and_a_fifth_item_ruins_all(void)
{
    Instance instance = matrix_parse("1 2 3 4\n1 3\n2 3\n2 4\n");
    instance_add_option(&instance, NULL, 0);
    char *covers = matrix_covers_text(&instance, 9);
    EXPECT(strcmp(covers, "A+C") == 0, "got %s", covers);
    free(covers);
    instance_add_primary(&instance, "5");
    EXPECT(count_of(&instance) == 0, "item 5 is in no option");
}

static long count_by_subsets(const Instance *instance)
{
    long count = 0;
    unsigned primary = (1U << instance->primary_count) - 1;
    for (unsigned subset = 0; subset < 1U << instance->option_count; subset++) {
        unsigned once = 0;
        unsigned twice = 0;
        for (int option = 0; option < instance->option_count; option++) {
            Option row = instance_option(instance, option);
            for (int i = 0; (subset >> option & 1) && i < row.size; i++) {
                twice |= once & 1U << row.items[i];
                once |= 1U << row.items[i];
            }
        }
        count += twice == 0 && (once & primary) == primary;
    }
    return count;
}

static void the_reference_agrees_with_trying_all_subsets(void)
{
    int with_covers = 0;
    for (int seed = 0; seed < 400; seed++) {
        char *recipe = format("random %d %d %d 3 %d", 1 + seed % 6, seed % 3, seed % 11, seed);
        Instance instance;
        EXPECT(cover_recipe_build(recipe, &instance), "%s", recipe);
        long due = count_by_subsets(&instance);
        EXPECT(count_of(&instance) == due, "%s has %ld covers", recipe, due);
        with_covers += due > 1;
        free(recipe);
    }
    EXPECT(with_covers > 50, "only %d had several covers", with_covers);
}

static void recipes_give_the_known_counts(void)
{
    static const struct {
        const char *recipe;
        long count;
    } known[] = {
        {"queens 1", 1},        {"queens 8", 92},       {"queens 11", 2680},
        {"dominoes 6 6", 6728}, {"trominoes 6 6", 162}, {"pentominoes 20 3", 8},
        {"partitions 5", 52},   {"langford 7", 52},     {"sudoku 2 16 1", 288},
        {"chain 200000", 1},    {"chain 1001 5", 0},    {"decoys 40", 0},
        {"stale 40", 0},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        Instance instance;
        EXPECT(cover_recipe_build(known[i].recipe, &instance), "%s", known[i].recipe);
        long count = count_of(&instance);
        EXPECT(count == known[i].count, "%s gave %ld", known[i].recipe, count);
    }
}

static void faulty_recipes_are_unknown(void)
{
    const char *const faulty[] = {"",
                                  "queens",
                                  "queens 0",
                                  "queens x",
                                  "queens 8 1",
                                  "dominoes 2 0",
                                  "kings 3",
                                  "chain -1",
                                  "partitions 40",
                                  "sudoku 2 17 1",
                                  "random 1 0 1 0 1"};
    for (size_t i = 0; i < COUNT_OF(faulty); i++)
        EXPECT(cover_recipe_text(faulty[i]) == NULL, "'%s' was built", faulty[i]);
}

static void the_checker_takes_one_number_and_explains_the_rest(void)
{
    static const struct {
        const char *output;
        Verdict verdict;
        const char *words;
    } rows[] = {
        {"2", VERDICT_AC, ""},
        {"\n  002 \r\n\r\n", VERDICT_AC, ""},
        {"1\n", VERDICT_WA, "there are 2 covers: A+B, C. It missed at least 1"},
        {"3\n", VERDICT_WA, "counted a cover twice"},
        {"-2\n", VERDICT_WA, "cannot be the count"},
        {"18446744073709551618\n", VERDICT_WA, "cannot be the count"},
        {"", VERDICT_PE, "printed nothing"},
        {"2 covers\n", VERDICT_PE, "2 covers"},
        {"2\n2\n", VERDICT_PE, "2\\n2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Judgement got = cover_count.check(&(Case){.input = "a b\na\nb\na b\n"}, rows[i].output);
        EXPECT(got.verdict == rows[i].verdict && strstr(got.message, rows[i].words) != NULL,
               "'%s' got %s: %s", rows[i].output, verdict_code(got.verdict), got.message);
    }
    EXPECT(cover_count.check(&(Case){.input = "a\nb\n"}, "0").verdict == VERDICT_BAD_INPUT,
           "an unknown item is the input's fault");
}

static void the_reference_says_when_it_gives_up(void)
{
    Instance instance;
    cover_recipe_build("dominoes 20 20", &instance);
    EXPECT(cover_reference(&instance, REFERENCE_QUICK, NULL, NULL).out_of_steps, "it finished");
    instance_free(&instance);
}

static void a_varied_case_has_a_new_and_right_answer(void)
{
    const char *const recipes[] = {"queens 6", "decoys 40", "partitions 4", "chain 1"};
    Random random = {7};
    for (size_t i = 0; i < 5 * COUNT_OF(recipes); i++) {
        Case model = {.input = cover_recipe_text(recipes[i % COUNT_OF(recipes)])};
        Case varied = cover_count.vary(&model, &random);
        EXPECT(cover_count.check(&(Case){.input = varied.input}, varied.answer).verdict ==
                   VERDICT_AC,
               "%s is not the count of\n%s", varied.answer, varied.input);
        EXPECT(cover_count.check(&model, varied.answer).verdict == VERDICT_WA, "same count");
        free(model.input);
        free(varied.input);
        free(varied.answer);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(the_example_has_the_one_cover_b_d_f),
    UNIT_TEST(the_empty_option_changes_nothing_and_a_fifth_item_ruins_all),
    UNIT_TEST(the_reference_agrees_with_trying_all_subsets),
    UNIT_TEST(recipes_give_the_known_counts),
    UNIT_TEST(faulty_recipes_are_unknown),
    UNIT_TEST(the_checker_takes_one_number_and_explains_the_rest),
    UNIT_TEST(the_reference_says_when_it_gives_up),
    UNIT_TEST(a_varied_case_has_a_new_and_right_answer),
    {0},
};
