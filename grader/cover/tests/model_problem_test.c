// The checker of "cover-model", against the answers that the lesson gives.
#include "base/text.h"
#include "cover/matrix_text.h"
#include "cover/model/answers.h"
#include "tests/expect.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

static bool is_exact(const char *keyword, int subset, char first)
{
    Text input = {0};
    text_addf(&input, MATRIX_EXAMPLE "%s", keyword);
    for (int bit = 0; subset >> bit != 0; bit++)
        if (subset >> bit & 1)
            text_addf(&input, " %c", first + bit);
    Verdict verdict = cover_model.check(&(Case){.input = input.data}, "1: exact\n").verdict;
    EXPECT(verdict != VERDICT_BAD_INPUT, "%s", input.data);
    free(input.data);
    return verdict == VERDICT_AC;
}

static void the_only_cover_is_b_d_f(void)
{
    for (int subset = 0; subset < 1 << 6; subset++)
        EXPECT(is_exact("cover:", subset, 'A') == (subset == (2 | 8 | 32)), "subset %d",
               subset);
}

static void the_only_hitting_set_is_1_2_5(void)
{
    for (int subset = 0; subset < 1 << 7; subset++)
        EXPECT(is_exact("hit:", subset, '1') == (subset == (1 | 2 | 16)), "subset %d", subset);
}

static void each_question_has_its_answer(void)
{
    Case test = {.input =
                     "x y z | s\ny x\ns y\nmatrix:\nsets:\noptions: y\nedges:\ntranspose:\n"
                     "cover: A B\ncover: A\nhit: x\n"};
    const char *due = "1: 1100 0101\r\n\r\n2: {x y}  {y s}\n3:\t{A B} \n4: A-y A-x B-s B-y\n"
                      "5: {A} {A B} {} {B}\n6: overlap y\n7: uncovered z\n8: uncovered B";
    Judgement got = cover_model.check(&test, due);
    EXPECT(got.verdict == VERDICT_AC, "%s", got.message);

    char *wrong = replace_all(due, "overlap y", "exact");
    got = cover_model.check(&test, wrong);
    EXPECT(got.verdict == VERDICT_WA && strstr(got.message, "cover: A B") != NULL, "%s",
           got.message);
    char *longer = format("%s\n9: exact\n", due);
    EXPECT(cover_model.check(&test, longer).verdict == VERDICT_PE, "an extra line passed");
    EXPECT(cover_model.check(&test, "1: 1100 0101\n").verdict == VERDICT_PE, "one line passed");
    free(wrong);
    free(longer);
}

static void every_answer_is_shown(void)
{
    Case test = {.input = "x y\nx\ny\ncover: A B\noptions: y\nmatrix:\nhit: x\n"};
    for (DrawPurpose purpose = DRAW_TERMINAL; purpose <= DRAW_WHOLE; purpose++) {
        Picture *picture = cover_model.draw(&test, "1: exact\n2: {B}\n3: 10 01\n", purpose);
        EXPECT(picture->count == 3, "%zu matrices for 3 questions that name something",
               picture->count);
        EXPECT(ends_with(picture->legend, "1. cover: A B  →  exact\n2. options: y  →  {B}\n"
                                          "3. matrix:  →  10 01\n4. hit: x  →  nothing"),
               "%s", picture->legend);
        picture_free(picture);
    }
}

static void a_large_matrix_is_drawn_where_the_question_is(void)
{
    Text input = {0};
    text_add(&input, "x y\n");
    text_repeat(&input, "x\n", 20);
    text_add(&input, "cover: A T\n");
    expect_in_picture(&cover_model, input.data, "1: exact\n", "[1]", 2);
    free(input.data);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(the_only_cover_is_b_d_f),
    UNIT_TEST(the_only_hitting_set_is_1_2_5),
    UNIT_TEST(each_question_has_its_answer),
    UNIT_TEST(every_answer_is_shown),
    UNIT_TEST(a_large_matrix_is_drawn_where_the_question_is),
    {0},
};
