#include "cover/count_problem.h"

#include "base/text.h"
#include "cover/count_recipes.h"
#include "cover/given/dlx_reader.h"
#include "cover/matrix_picture.h"
#include "cover/matrix_text.h"
#include "cover/reference.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

enum {
    LISTED_COVERS = 4,
    LISTED_OPTIONS = 26, // With more options than a picture shows, labels tell nothing.
    QUOTED_BYTES = 40
};

bool cover_count_read(const char *text, uint64_t *count)
{
    text += strspn(text, BLANKS);
    size_t digits = strspn(text, "0123456789");
    errno = 0;
    *count = strtoull(text, NULL, 10);
    return digits > 0 && errno == 0 && text[digits + strspn(text + digits, BLANKS)] == '\0';
}

static Judgement work_out(const Case *test, uint64_t *count)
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
    Judgement known = work_out(test, &due);
    if (known.verdict != VERDICT_AC)
        return known;
    if (!cover_count_read(output, &printed))
        return not_a_count(output);
    return printed == due ? accepted() : wrong_count(test, printed, due);
}

static void add_shuffled_options(Instance *varied, const Instance *model, Random *random)
{
    int *order = must_alloc((size_t)model->option_count + 1, sizeof *order);
    int *items = must_alloc((size_t)model->item_count, sizeof *items);
    int inserted = varied->primary_count - model->primary_count;
    for (int i = 0; i < model->option_count; i++)
        order[i] = i;
    random_shuffle(random, order, model->option_count);
    for (int i = 0; i < model->option_count; i++) {
        Option option = instance_option(model, order[i]);
        for (int k = 0; k < option.size; k++)
            items[k] =
                option.items[k] + (option.items[k] < model->primary_count ? 0 : inserted);
        instance_add_option(varied, items, option.size);
    }
    free(order);
    free(items);
}

// Two new items, a gate and a bolt, share one option, and taking it leaves the model. The only
// other way to cover the gate is a wide option that takes all the model's primary items, and
// then any of the bolt's own options will do. So the work is the model's, and the count is not.
static Case vary(const Case *model, Random *random)
{
    uint64_t count;
    if (work_out(model, &count).verdict != VERDICT_AC)
        fatal("a test of cover-count is illegal, or needs a stored answer");
    Instance original = matrix_parse(model->input);
    Instance varied = {0};
    int gate = original.primary_count;
    for (int item = 0; item < original.item_count + 2; item++)
        (item < gate + 2 ? instance_add_primary : instance_add_secondary)(&varied, "x%d", item);
    add_shuffled_options(&varied, &original, random);

    int *all = must_alloc((size_t)gate + 2, sizeof *all);
    for (int item = 0; item < gate + 2; item++)
        all[item] = item;
    int wide = 1 + random_below(random, 2);
    int bolts = 1 + random_below(random, 60);
    instance_add_option(&varied, all + gate, 2);
    for (int i = 0; i < wide; i++)
        instance_add_option(&varied, all, gate + 1);
    for (int i = 0; i < bolts; i++)
        instance_add_option(&varied, all + gate + 1, 1);

    Case result = {matrix_text(&varied), format("%" PRIu64, count + (uint64_t)wide * bolts),
                   model->best};
    free(all);
    instance_free(&original);
    instance_free(&varied);
    return result;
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
    .vary = vary,
    .propose = cover_count_propose,
    .draw = draw,
};
