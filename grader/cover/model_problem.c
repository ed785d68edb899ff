// The problem "cover-model": an instance and questions in, a line for each question out.
#include "cover/model_answers.h"

#include "base/text.h"
#include "cover/matrix_picture.h"
#include "cover/matrix_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUOTED_BYTES = 70
};

// The index of the first line that is wrong, missing or extra; that of none is past both ends.
static size_t first_difference(const List *due, const List *got)
{
    size_t at = 0;
    while (at < due->count && at < got->count && strcmp(due->items[at], got->items[at]) == 0)
        at++;
    return at;
}

static char *excerpt(const char *line, size_t from)
{
    char *shown = printable(line + from, strlen(line + from), QUOTED_BYTES);
    char *text = format("%s%s", from > 0 ? "…" : "", shown);
    free(shown);
    return text;
}

// Long lines are quoted from shortly before where they part.
static Judgement wrong_line(const Question *question, const char *due, const char *got)
{
    size_t from = 0;
    while (due[from] == got[from])
        from++;
    from = from < QUOTED_BYTES - 10 ? 0 : from - QUOTED_BYTES / 2;
    char *asked = printable(question->line.start, question->line.length, QUOTED_BYTES);
    char *due_part = excerpt(due, from);
    char *got_part = excerpt(got, from);
    Judgement judgement =
        rejected(VERDICT_WA, "To \"%s\" the program answered \"%s\". The answer is \"%s\".",
                 asked, got_part, due_part);
    free(asked);
    free(due_part);
    free(got_part);
    return judgement;
}

static Judgement check(const Case *test, const char *output)
{
    Questions questions;
    InputError error;
    if (!questions_parse(test->input, &questions, &error))
        return rejected(VERDICT_BAD_INPUT, "Line %ld: %s.", error.line, error.message);
    List due = model_answers(&questions, SLIP_NONE);
    List got = model_output_lines(output);
    size_t at = first_difference(&due, &got);
    Judgement judgement = accepted();
    if (at < due.count && at < got.count)
        judgement = wrong_line(&questions.questions[at], due.items[at], got.items[at]);
    else if (at < due.count)
        judgement = rejected(VERDICT_PE, "The output has no line for question %zu.", at + 1);
    else if (at < got.count)
        judgement = rejected(VERDICT_PE, "The output goes on after the last answer.");
    list_free(&due);
    list_free(&got);
    questions_free(&questions);
    return judgement;
}

// Size is the length of the text.
static void propose(const char *input, List *smaller)
{
    static const char *const tiny[] = {
        "a\na\nhit:\n",
        "a\na\ncover:\n",
        "a\na\nhit: a\n",
        "a\na\ncover: A\n",
        "a b\na\ncover: A\n",
        "a\na\na\ncover: A B\n",
        "a b\nb a\nb\nsets:\n",
        "a b\na b\nhit: a b\n",
        "a | s\na\ncover: A\n",
        "a b\nb a\nb\nedges:\n",
        "a b c\nb a\nb\nmatrix:\n",
        "a b\nb a\nb\noptions: b\n",
        "a b c\nb a\nb\ntranspose:\n",
        "a b | s\na s\nb s\ncover: A B\n",
    };
    Questions questions;
    InputError error;
    if (!questions_parse(input, &questions, &error))
        return;
    size_t size = strlen(input);
    for (size_t i = 0; i < COUNT_OF(tiny); i++)
        if (strlen(tiny[i]) < size)
            list_add(smaller, tiny[i]);
    char *dlx = matrix_text(&questions.instance);
    for (int i = 0; i < questions.count; i++) {
        InputLine line = questions.questions[i].line;
        if (strlen(dlx) + line.length + 1 < size)
            list_addf(smaller, "%s%.*s\n", dlx, (int)line.length, line.start);
    }
    free(dlx);
    questions_free(&questions);
}

// Stars what a check names, and marks each 1 that is part of an overlap.
static void mark_check(Panel *panel, const Instance *instance, const Question *question)
{
    bool is_hit = question->kind == ASK_HIT;
    for (int i = 0; i < question->count; i++) {
        int chosen = question->numbers[i];
        if (chosen >= (is_hit ? panel->columns : panel->rows))
            continue;
        if (is_hit) {
            char *name = must_copy(panel->column_names[chosen]);
            panel_name_column(panel, chosen, "*%s", name);
            free(name);
        } else {
            matrix_choose_row(panel, chosen);
        }
        for (int target = 0; target < (is_hit ? panel->rows : panel->columns); target++) {
            Spot *spot =
                is_hit ? panel_at(panel, target, chosen) : panel_at(panel, chosen, target);
            spot->tint = MATRIX_TINT_CHOSEN;
            spot->bad =
                spot->label[0] == '1' && model_times_met(instance, question, target) > 1;
        }
    }
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    Questions questions;
    InputError error;
    if (!questions_parse(test->input, &questions, &error))
        return NULL;
    List due = model_answers(&questions, SLIP_NONE);
    List got = model_output_lines(output);
    size_t at = first_difference(&due, &got);
    at = at < due.count ? at : 0;
    const Question *question = &questions.questions[at];

    Picture *picture = picture_new();
    Panel *panel = matrix_panel(picture, &questions.instance, purpose);
    Text legend = {0};
    text_add(&legend, "Rows are options, and columns are items.");
    if (question->kind == ASK_COVER || question->kind == ASK_HIT) {
        mark_check(panel, &questions.instance, question);
        text_addf(&legend, "\nQuestion %zu names those marked *. A [1] is part of an overlap.",
                  at + 1);
    }
    if (purpose != DRAW_FAILURE && at < got.count) {
        char *answer = excerpt(got.items[at], 0);
        text_addf(&legend, "\nThe program answered %s", answer);
        free(answer);
    }
    picture_legend(picture, "%s", legend.data);
    free(legend.data);
    list_free(&due);
    list_free(&got);
    questions_free(&questions);
    return picture;
}

const Problem cover_model = {
    .name = "cover-model",
    .check = check,
    .generate = model_generate,
    .vary = model_vary,
    .propose = propose,
    .draw = draw,
};
