#include "tests/expect.h"

#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

void expect_verdict(const Problem *problem, const char *input, const char *output, Verdict due,
                    const char *phrase)
{
    Case test = {.input = must_copy(input)};
    Judgement got = problem->check(&test, output);
    EXPECT(got.verdict == due && strstr(got.message, phrase) != NULL,
           "for \"%.80s\" and \"%.200s\": %s \"%s\", not %s \"%s\"", input, output,
           verdict_code(got.verdict), got.message, verdict_code(due), phrase);
    for (DrawPurpose purpose = DRAW_FAILURE; problem->draw && purpose <= DRAW_WHOLE;
         purpose++) {
        Picture *picture = problem->draw(&test, output, purpose);
        const char *legend = picture != NULL && picture->legend != NULL ? picture->legend : "";
        EXPECT(strstr(legend, "bracket") == NULL, "only a terminal has brackets: %s", legend);
        picture_free(picture);
    }
    free(test.input);
}

void expect_refusal(const char *text, bool was_read, const InputError *error, long line,
                    const char *phrase)
{
    EXPECT(!was_read, "this is accepted:\n%.200s", text);
    EXPECT(error->line == line && strstr(error->message, phrase) != NULL,
           "for \"%.200s\": line %ld \"%s\", not line %ld \"%s\"", text, error->line,
           error->message, line, phrase);
}

void expect_in_picture(const Problem *problem, const char *input, const char *output,
                       const char *part, int times)
{
    Case test = {.input = must_copy(input)};
    Picture *picture = problem->draw(&test, output, DRAW_FAILURE);
    char *text = picture_text(picture, false);
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)) != NULL; at++)
        count++;
    EXPECT(count == times, "\"%s\" is %d times, not %d, in\n%s", part, count, times, text);
    free(text);
    picture_free(picture);
    free(test.input);
}
