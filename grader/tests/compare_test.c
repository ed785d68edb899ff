#include "stock/compare.h"
#include "unit_test.h"

#include <string.h>

static Judgement compare(const char *how, const char *answer, const char *output)
{
    Case test = {.input = "", .answer = (char *)answer};
    const Problem *problem = stock_comparison(how, &test.tolerance);
    return problem->check(&test, output);
}

static void each_comparison_accepts_what_it_should(void)
{
    static const struct {
        const char *how, *answer, *output;
        Verdict verdict;
    } rows[] = {{"tokens", "1 2\n3\n", " 1\t2 3\r\n\n", VERDICT_AC},
                {"tokens", "", "\n", VERDICT_AC},
                {"tokens", "", "0", VERDICT_WA},
                {"tokens", "1 2", "1", VERDICT_WA},
                {"tokens", "1 2", "12", VERDICT_WA},
                {"tokens", "1.0", "1", VERDICT_WA},
                {"tokens", "Yes", "YES", VERDICT_WA},
                {"exact", "1 2", "1 2\n", VERDICT_AC},
                {"exact", "1 2\n", "1 2", VERDICT_PE},
                {"exact", "1 2\n", "1 2 \n", VERDICT_PE},
                {"exact", "1 2\n", "1 2\n\n", VERDICT_PE},
                {"exact", "", "\n", VERDICT_PE},
                {"exact", "1 2\n", "1 3\n", VERDICT_WA},
                {"1e-6", "area 0.0314", "area 3.14000e-2", VERDICT_AC},
                {"1e-6", "0.000001", "0.000002", VERDICT_AC},
                {"1e-6", "0", "-0.0000011", VERDICT_WA},
                {"1e-6", "-2000000", "-2000001.9", VERDICT_AC},
                {"1e-6", "-2000000", "-2000002.1", VERDICT_WA},
                {"1e-6", "1", "nan", VERDICT_WA},
                {"1e-6", "16", "0x10", VERDICT_WA},
                {"1e-6", "1", "1e", VERDICT_WA},
                {"1e-6", "1e99999", "1", VERDICT_WA},
                {"1e-6", "inf", "inf", VERDICT_AC}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Verdict verdict = compare(rows[i].how, rows[i].answer, rows[i].output).verdict;
        EXPECT(verdict == rows[i].verdict, "%s gives %s to '%s' for '%s'", rows[i].how,
               verdict_code(verdict), rows[i].output, rows[i].answer);
    }
}

static void the_message_shows_the_first_difference(void)
{
    static const char *const rows[][4] = {
        {"tokens", "1\n2 3\n", "1\n2 4\n",
         "Line 2 of the output has \"4\" where \"3\" is due.\n  Expected: \"2 3\"\n  Got:      "
         "\"2 4\""},
        {"tokens", "1\n2\n", "1\n", "The output ends, but line 2 of the answer has \"2\"."},
        {"tokens", "1\n", "1\n2\n",
         "has \"2\" after the answer's end.\n  Expected: nothing more"},
        {"exact", "a b\n", "a\tb\r\n", "Got:      \"a\\tb\\r\""},
        {"tokens", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25",
         "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 52",
         "Got:      …\" 16 17 18 19 20 21 22 23 24 52\""}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *message = compare(rows[i][0], rows[i][1], rows[i][2]).message;
        EXPECT(strstr(message, rows[i][3]) != NULL, "no '%s' in %s", rows[i][3], message);
    }
}

const UnitTest unit_tests[] = {UNIT_TEST(each_comparison_accepts_what_it_should),
                               UNIT_TEST(the_message_shows_the_first_difference),
                               {0}};
