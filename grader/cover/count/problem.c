#include "cover/count/problem.h"

#include "base/text.h"
#include "cover/count/recipes.h"
#include "cover/given/dlx_reader.h"
#include "cover/matrix_picture.h"
#include "cover/matrix_text.h"
#include "cover/reference.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

enum {
    LISTED_COVERS = 4,
    LISTED_OPTIONS = 26, // With more options than a picture shows, labels tell nothing.
    QUOTED_BYTES = 40
};

Judgement cover_count_due(const Case *test, uint64_t *count)
{
    if (test->answer != NULL)
        return cover_count_read(test->answer, count)
                   ? accepted()
                   : rejected(VERDICT_BAD_INPUT, "The stored answer is not a count.");
    Instance instance;
    InputError error;
    *count = 0;
    if (!dlx_parse(test->input, &instance, NULL, &error))
        return rejected(VERDICT_BAD_INPUT, "Line %ld: %s.", error.line, error.message);
    ReferenceCount found = cover_reference(&instance, REFERENCE_PATIENT, NULL, NULL);
    instance_free(&instance);
    *count = found.count;
    if (found.out_of_steps)
        return rejected(VERDICT_BAD_INPUT,
                        "The instance is too hard for the checker to count.");
    return accepted();
}

// As "there are 2 covers: A+B, C".
static char *describe_covers(const Case *test, uint64_t count)
{
    if (count == 0)
        return must_copy("there is no cover");
    Text text = {0};
    text_addf(&text, count == 1 ? "there is %" PRIu64 " cover" : "there are %" PRIu64 " covers",
              count);
    Instance instance;
    InputError error;
    if (dlx_parse(test->input, &instance, NULL, &error) &&
        instance.option_count <= LISTED_OPTIONS) {
        char *covers = matrix_covers_text(&instance, LISTED_COVERS);
        text_addf(&text, "%s %s", count > LISTED_COVERS ? ", among them" : ":", covers);
        free(covers);
    }
    instance_free(&instance);
    return text_take(&text);
}

static Judgement wrong_count(const Case *test, uint64_t printed, uint64_t due)
{
    char *covers = describe_covers(test, due);
    char *difference;
    if (printed == 0)
        difference = format("It missed %s.", due == 1 ? "that cover" : "all of them");
    else if (printed < due)
        difference = format("It missed at least %" PRIu64 " of them.", due - printed);
    else if (due == 0)
        difference = must_copy("It counted something that is not a cover.");
    else
        difference = must_copy("It counted a cover twice, or something that is not a cover.");
    Judgement judgement = rejected(VERDICT_WA, "The program printed %" PRIu64 ", but %s. %s",
                                   printed, covers, difference);
    free(covers);
    free(difference);
    return judgement;
}

static Judgement not_a_count(const char *output)
{
    output += strspn(output, BLANKS);
    size_t length = strlen(output);
    while (length > 0 && strchr(BLANKS, output[length - 1]) != NULL)
        length--;
    if (length == 0)
        return rejected(VERDICT_PE, "The program printed nothing. The number of covers is due, "
                                    "even when it is 0.");
    char *shown = printable(output, length, QUOTED_BYTES);
    char *line = replace_all(shown, "\n", "\\n");
    size_t sign = output[0] == '-';
    bool is_number = length > sign && sign + strspn(output + sign, "0123456789") == length;
    Judgement judgement =
        is_number
            ? rejected(VERDICT_WA, "The program printed %s, which cannot be the count.", line)
            : rejected(VERDICT_PE,
                       "The program printed \"%s\". The number of covers is due, and "
                       "nothing else; other text belongs on standard error.",
                       line);
    free(shown);
    free(line);
    return judgement;
}

static Judgement check(const Case *test, const char *output)
{
    uint64_t due;
    uint64_t printed;
    Judgement known = cover_count_due(test, &due);
    if (known.verdict != VERDICT_AC)
        return known;
    if (!cover_count_read(output, &printed))
        return not_a_count(output);
    return printed == due ? accepted() : wrong_count(test, printed, due);
}

static bool mark_cover(void *panel, const int *options, int count)
{
    for (int i = 0; i < count; i++)
        matrix_choose_row(panel, options[i]);
    return false;
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    Instance instance;
    InputError error;
    if (!dlx_parse(test->input, &instance, NULL, &error))
        return NULL;
    Picture *picture = picture_new();
    Panel *panel = matrix_panel(picture, &instance, purpose);
    Text legend = {0};
    text_add(&legend, "Rows are options, and columns are items.");
    if (instance.primary_count < panel->columns)
        text_add(&legend, " Those in ( ) are secondary.");
    bool is_whole = panel->caption == NULL;
    if (is_whole && cover_reference(&instance, REFERENCE_QUICK, mark_cover, panel).count > 0)
        text_add(&legend, "\nThe rows marked * are one cover.");
    uint64_t printed;
    if (purpose != DRAW_FAILURE && cover_count_read(output, &printed))
        text_addf(&legend, "\nThe program counted %" PRIu64 ".", printed);
    picture_legend(picture, "%s", legend.data);
    free(legend.data);
    instance_free(&instance);
    return picture;
}

const Problem cover_count = {
    .name = "cover-count",
    .check = check,
    .generate = cover_recipe_text,
    .vary = cover_count_vary,
    .propose = cover_count_propose,
    .draw = draw,
};
