// The matrix of a "cover-model" input, with what each question is about marked on it.
#include "cover/model/answers.h"

#include "base/text.h"
#include "cover/matrix_picture.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUESTION_BYTES = 30,
    TERMINAL_ANSWER_BYTES = 60,
    WHOLE_ANSWER_BYTES = 120,
    TERMINAL_ROWS = 40, // Of all the matrices together.
    WHOLE_ROWS = 400
};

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

static bool is_check(const Question *question)
{
    return question->kind == ASK_COVER || question->kind == ASK_HIT;
}

static bool has_marks(const Question *question)
{
    return is_check(question) || question->kind == ASK_OPTIONS;
}

static void mark(Panel *panel, const Instance *instance, const Question *question)
{
    if (is_check(question)) {
        mark_check(panel, instance, question);
    } else if (question->kind == ASK_OPTIONS) {
        // One column is starred, as in a hitting set of one item.
        Question column = *question;
        column.kind = ASK_HIT;
        mark_check(panel, instance, &column);
    }
}

// Gives each question that names something a matrix of its own, as far as there is room.
static void add_panels(Picture *picture, const Questions *questions, DrawPurpose purpose,
                       Text *legend)
{
    int room = purpose == DRAW_WHOLE ? WHOLE_ROWS : TERMINAL_ROWS;
    for (int i = 0; i < questions->count && room > 0; i++) {
        if (!has_marks(&questions->questions[i]))
            continue;
        Panel *panel = matrix_panel(picture, &questions->instance, purpose);
        mark(panel, &questions->instance, &questions->questions[i]);
        char *caption = format("Question %d%s%s", i + 1, panel->caption != NULL ? ". " : "",
                               panel->caption != NULL ? panel->caption : "");
        panel_caption(panel, "%s", caption);
        free(caption);
        room -= panel->rows;
    }
    if (picture->count == 0)
        matrix_panel(picture, &questions->instance, purpose);
    else
        text_add(legend,
                 "\nA question names those with a *. A marked 1 is part of an overlap.");
}

static void add_answers(Text *legend, const Questions *questions, const List *got,
                        DrawPurpose purpose)
{
    size_t limit = purpose == DRAW_WHOLE ? WHOLE_ANSWER_BYTES : TERMINAL_ANSWER_BYTES;
    text_add(legend, "\nThe program answered:");
    for (size_t i = 0; i < (size_t)questions->count; i++) {
        InputLine line = questions->questions[i].line;
        char *number = format("%zu:", i + 1);
        const char *answer = i < got->count ? got->items[i] : "nothing";
        answer += starts_with(answer, number) ? strlen(number) : 0;
        answer += strspn(answer, " ");
        char *asked = printable(line.start, line.length, QUESTION_BYTES);
        char *shown = printable(answer, strlen(answer), limit);
        text_addf(legend, "\n%zu. %s  →  %s", i + 1, asked, shown);
        free(number);
        free(asked);
        free(shown);
    }
}

static bool is_asked_about(const Spot *spot)
{
    return spot->tint == MATRIX_TINT_CHOSEN && spot->label[0] == '1';
}

// Of a large matrix, it is the part that the question names that is shown.
static void add_question(Picture *picture, const Instance *instance, const Question *question)
{
    Picture *corner = picture_new();
    const Panel *room = matrix_panel(corner, instance, DRAW_FAILURE);
    Panel *panel = matrix_panel(picture, instance, DRAW_WHOLE);
    mark(panel, instance, question);
    if (room->rows < panel->rows || room->columns < panel->columns) {
        panel_crop_to(panel, is_asked_about, room->rows, room->columns);
        panel_caption(panel, "A part of the %d options and %d items", instance->option_count,
                      instance->item_count);
    }
    picture_free(corner);
}

static bool has_overlap(const Panel *panel)
{
    for (int at = 0; at < panel->rows * panel->columns; at++)
        if (panel->spots[at].bad)
            return true;
    return false;
}

static void add_failure(Picture *picture, const Questions *questions, const List *got,
                        Text *legend)
{
    List due = model_answers(questions, SLIP_NONE);
    size_t at = model_first_difference(&due, got);
    at = at < due.count ? at : 0;
    const Question *question = &questions->questions[at];
    add_question(picture, &questions->instance, question);
    if (has_marks(question))
        text_addf(legend, "\nQuestion %zu names those with a *.%s", at + 1,
                  has_overlap(picture->panels[0]) ? " A marked 1 is part of an overlap." : "");
    list_free(&due);
}

Picture *model_draw(const Case *test, const char *output, DrawPurpose purpose)
{
    Questions questions;
    InputError error;
    if (!questions_parse(test->input, &questions, &error))
        return NULL;
    List got = model_output_lines(output);
    Picture *picture = picture_new();
    Text legend = {0};
    text_add(&legend, "Rows are options, and columns are items.");
    if (purpose == DRAW_FAILURE) {
        add_failure(picture, &questions, &got, &legend);
    } else {
        add_panels(picture, &questions, purpose, &legend);
        add_answers(&legend, &questions, &got, purpose);
    }
    picture_legend(picture, "%s", legend.data);
    free(legend.data);
    list_free(&got);
    questions_free(&questions);
    return picture;
}
