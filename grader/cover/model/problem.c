// The problem "cover-model": an instance and questions in, a line for each question out.
#include "cover/model/answers.h"

#include "base/text.h"
#include "cover/matrix_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUOTED_BYTES = 70
};

size_t model_first_difference(const List *due, const List *got)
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
    size_t at = model_first_difference(&due, &got);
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

const Problem cover_model = {
    .name = "cover-model",
    .check = check,
    .generate = model_generate,
    .vary = model_vary,
    .propose = propose,
    .draw = model_draw,
};
