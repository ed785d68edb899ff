// The DLX reader and the reader of stage cover/1's questions, on files as people save them.
#include "base/text.h"
#include "cover/count/problem.h"
#include "cover/matrix_text.h"
#include "cover/model/answers.h"
#include "tests/expect.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

#define CLEAN "a B | s\na s\nB\nB a\n"

static void every_way_of_saving_gives_the_clean_instance(void)
{
    const char *const saved[] = {
        ("\xEF\xBB\xBF" CLEAN),
        "a\302\240B | s\n\302\240a  s\nB\nB a\n",
        "a B |s\na s\nB\nB a\n",
        "a B | s\r\na s\r\nB\r\nB a",
        "a B | s\ra s\rB\rB a\r",
        "\n \t\n  a\tB  |  s \n\n\ta s\t\nB\nB a\n\n",
        "| a title\n//another\na B | s\n  | a: note\na s // why\nB\n// x\nB a\n",
        "a B | s\na s\ns\nB\nB a\n",
    };
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        Instance instance = matrix_parse(saved[i]);
        char *text = matrix_text(&instance);
        EXPECT(strcmp(text, CLEAN) == 0, "variant %zu reads as\n%s", i, text);
        free(text);
        instance_free(&instance);
    }
}

static void check_refusal(const char *text, long line, const char *cause)
{
    Questions questions;
    InputError error;
    expect_refusal(text, questions_parse(text, &questions, &error), &error, line, cause);
}

static void a_fault_gets_its_line_and_cause(void)
{
    check_refusal("| only a comment\n", 0, "no items");
    check_refusal("\na b a\n", 2, "'a' is declared twice");
    check_refusal("a | a\n", 1, "declared twice");
    check_refusal("a | b | c\n", 1, "second '|'");
    check_refusal("a |b |c\n", 1, "second '|'");
    check_refusal("a|b\n", 1, "a space before it");
    check_refusal("a b:2\n", 1, "holds a ':'");
    check_refusal("a b\r\n\r\nA\r\n", 3, "unknown item 'A'");
    check_refusal("a b\na b a\n", 2, "in this option twice");
    check_refusal("a | s\na s:red\n", 2, "colors");
    check_refusal("# title\na b\n", 2, "not '#'");
    check_refusal("a b\na,b\n", 2, "parted by spaces");
    check_refusal("a\n\033[2J\n", 2, "'?[2J'");
    check_refusal("a\na\ncover: B\n", 3, "no option 'B'");
    check_refusal("a\na\nhit: a a\n", 3, "named twice");
    check_refusal("a\na\noptions:\n", 3, "takes one item");
    check_refusal("a\nmatrix:\na\n", 3, "not a question");
}

static void limits_are_exact(void)
{
    Text text = {0};
    text_repeat(&text, "n", INSTANCE_MAX_NAME);
    Instance instance = matrix_parse(text.data);
    instance_free(&instance);
    text_add(&text, "n");
    check_refusal(text.data, 1, "limit of 255 bytes");
    text.length = 0;
    text_repeat(&text, "x ", INSTANCE_MAX_ITEMS + 1);
    check_refusal(text.data, 1, "more than 2000000 items");
    text.length = 0;
    text_repeat(&text, "x\n", QUESTIONS_MAX_SIDE + 2);
    check_refusal(text.data, 0, "at most 5000");
    free(text.data);
}

static void labels_go_on_like_a_spreadsheets_columns(void)
{
    const int numbers[] = {0, 25, 26, 701, 702, INSTANCE_MAX_OPTIONS - 1};
    const char *const due[] = {"A", "Z", "AA", "ZZ", "AAA", "UVXWJ"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        OptionLabel label = instance_option_label(numbers[i]);
        EXPECT(strcmp(label.text, due[i]) == 0, "%d is %s", numbers[i], label.text);
    }
}

static char *mutated(const char *text, Random *random)
{
    static const char *const pieces[] = {" ", "\n", "\r", "|",  " | ",  ":",    "//",     "a",
                                         "B", "s",  "A",  "\t", "\xFF", "hit:", "cover:", ""};
    Text result = {0};
    for (; *text != '\0'; text++) {
        if (random_below(random, 20) == 0)
            text_add(&result, pieces[random_below(random, COUNT_OF(pieces))]);
        else
            text_add_bytes(&result, text, 1);
    }
    return text_take(&result);
}

static void exercise(const Problem *problem, char *input, const char *output)
{
    Case test = {.input = input};
    Judgement judgement = problem->check(&test, output);
    EXPECT(judgement.verdict == VERDICT_AC || judgement.message[0] != '\0', "no reason given");
    picture_free(problem->draw(&test, output, DRAW_FAILURE));
}

static void damaged_files_are_refused_or_survive_a_round_trip(void)
{
    Random random = {5};
    int accepted_count = 0;
    for (int round = 0; round < 20000; round++) {
        char *text = mutated(round % 2 ? CLEAN : CLEAN "cover: A B\nhit: a\nsets:\n", &random);
        char *output =
            mutated(round % 2 ? " 2\n" : "1: exact\n2: uncovered B\n3: {a s}", &random);
        Questions questions;
        InputError error = {0};
        if (questions_parse(text, &questions, &error)) {
            char *once = matrix_text(&questions.instance);
            Instance again = matrix_parse(once);
            EXPECT(again.item_count == questions.instance.item_count &&
                       again.primary_count == questions.instance.primary_count &&
                       again.entry_count == questions.instance.entry_count,
                   "%s\nchanged on the way through\n%s", text, once);
            accepted_count++;
            free(once);
            instance_free(&again);
            questions_free(&questions);
        } else {
            EXPECT(error.message[0] != '\0', "no cause for\n%s", text);
        }
        exercise(round % 2 ? &cover_count : &cover_model, text, output);
        free(text);
        free(output);
    }
    EXPECT(accepted_count > 2000 && accepted_count < 18000, "%d accepted", accepted_count);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(every_way_of_saving_gives_the_clean_instance),
    UNIT_TEST(a_fault_gets_its_line_and_cause),
    UNIT_TEST(limits_are_exact),
    UNIT_TEST(labels_go_on_like_a_spreadsheets_columns),
    UNIT_TEST(damaged_files_are_refused_or_survive_a_round_trip),
    {0},
};
