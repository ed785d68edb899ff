// The ready-made pieces that every unit's reader is built from.
#include "base/list.h"
#include "base/text.h"
#include "given/input.h"
#include "unit_test.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void expect_words(const char *text, const char *separators, const char *due)
{
    InputLines lines = input_lines(text);
    InputLine line;
    List words = {0};
    EXPECT(input_next_line(&lines, &line), "no line in \"%s\"", text);
    for (InputLine word; input_next_word(&line, separators, &word);)
        list_addf(&words, "%.*s", (int)word.length, word.start);
    char *got = list_join(&words, "/");
    EXPECT(strcmp(got, due) == 0, "\"%s\" gives %s, not %s", text, got, due);
    free(got);
    list_free(&words);
}

static void words_end_at_blanks_separators_and_the_line(void)
{
    expect_words("  a\tbc \r\nd", "", "a/bc");
    expect_words("a,b;;c, ", ",", "a/b;;c");
    expect_words("a\302\240b\302\241\302\240", "", "a/b\302\241");
    expect_words(" , \n1", ",", "");
}

static void a_word_is_compared_whole(void)
{
    InputLine word = {"First row", 5, 1};
    EXPECT(input_word_is(word, "First") && !input_word_is(word, "first"), "case is ignored");
    EXPECT(!input_word_is(word, "Firs") && !input_word_is(word, "First "), "a part matches");
    EXPECT(input_word_spells(word, "first"), "case counts");
    EXPECT(!input_word_spells(word, "fir") && !input_word_spells(word, "firsts"),
           "a part spells");
}

static void a_number_is_whole_and_in_range(void)
{
    long long number = 0;
    EXPECT(input_number((InputLine){"+0789", 3, 1}, 7, 7, &number) && number == 7, "+07");
    EXPECT(input_number(input_word_of("-3"), -3, 0, &number) && number == -3, "-3");
    EXPECT(input_number(input_word_of("9223372036854775807"), 0, LLONG_MAX, &number) &&
               number == LLONG_MAX,
           "the largest");
    static const char *const refused[] = {"",
                                          "-",
                                          "+",
                                          " 1",
                                          "1 ",
                                          "1.0",
                                          "0x1",
                                          "-1",
                                          "9223372036854775808",
                                          "18446744073709551617"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        EXPECT(!input_number(input_word_of(refused[i]), 0, LLONG_MAX, &number), "%s",
               refused[i]);
    EXPECT(!input_number(input_word_of("9"), 1, 8, &number), "9 is at most 8");
}

static void a_long_quote_is_cut_between_characters(void)
{
    EXPECT(strcmp(input_quote((InputLine){"abc", 2, 1}).text, "ab") == 0, "a short word");
    Text word = {0};
    text_add(&word, "x");
    text_repeat(&word, "é", 30);
    InputQuote quote = input_quote(input_word_of(word.data));
    EXPECT(ends_with(quote.text, "é..."), "%s", quote.text);
    free(word.data);
}

static void a_terminals_code_is_named_with_its_line(void)
{
    char typed[] = "2 2 3\r\n1 \033[D2\n";
    FILE *stream = fmemopen(typed, strlen(typed), "r");
    InputError error = {0};
    EXPECT(input_read_all(stream, sizeof typed, &error) == NULL, "the code is read as text");
    EXPECT(error.line == 2 && strstr(error.message, "arrow key") != NULL, "%ld: %s", error.line,
           error.message);
    fclose(stream);
}

const UnitTest unit_tests[] = {UNIT_TEST(words_end_at_blanks_separators_and_the_line),
                               UNIT_TEST(a_word_is_compared_whole),
                               UNIT_TEST(a_number_is_whole_and_in_range),
                               UNIT_TEST(a_long_quote_is_cut_between_characters),
                               UNIT_TEST(a_terminals_code_is_named_with_its_line),
                               {0}};
