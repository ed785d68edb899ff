// Ready-made: reads an instance and some questions, and prints what your functions answer.
#include "../given/questions.h"
#include "model.h"

#include <stdlib.h>

// Prints an option's label or an item's name. A number that is neither shows as ?number.
static void print_name(const Instance *instance, bool is_option, int number)
{
    if (number < 0 || number >= (is_option ? instance->option_count : instance->item_count)) {
        printf("?%d", number);
    } else {
        OptionLabel label = instance_option_label(number);
        fputs(is_option ? label.text : instance->names[number], stdout);
    }
}

static void print_set(const Instance *instance, bool of_options, const int *numbers, int count)
{
    putchar('{');
    for (int i = 0; i < count; i++) {
        fputs(i > 0 ? " " : "", stdout);
        print_name(instance, of_options, numbers[i]);
    }
    putchar('}');
}

static void print_rows(const Instance *instance, bool as_sets)
{
    Incidence matrix = model_matrix(instance);
    int *items = cover_alloc(instance->item_count, sizeof *items);
    for (int row = 0; row < matrix.rows; row++) {
        putchar(' ');
        if (as_sets)
            print_set(instance, false, items, model_row_items(&matrix, row, items));
        else
            for (int column = 0; column < matrix.columns; column++)
                putchar(matrix.cells[row * matrix.columns + column] ? '1' : '0');
    }
    free(items);
    free(matrix.cells);
}

static void print_options(const Instance *instance, int item)
{
    int *options = cover_alloc(instance->option_count, sizeof *options);
    putchar(' ');
    print_set(instance, true, options, model_options_with(instance, item, options));
    free(options);
}

static void print_edges(const Instance *instance)
{
    Membership *edges = cover_alloc(instance->entry_count, sizeof *edges);
    int count = model_edges(instance, edges);
    for (int i = 0; i < count; i++) {
        putchar(' ');
        print_name(instance, true, edges[i].option);
        putchar('-');
        print_name(instance, false, edges[i].item);
    }
    free(edges);
}

static void print_transpose(const Instance *instance)
{
    Instance transpose = model_transpose(instance);
    for (int number = 0; number < transpose.option_count; number++) {
        Option option = instance_option(&transpose, number);
        putchar(' ');
        print_set(&transpose, false, option.items, option.size);
    }
    instance_free(&transpose);
}

static void print_check(const Instance *instance, bool of_options, Check check)
{
    if (check.outcome == CHECK_EXACT) {
        fputs(" exact", stdout);
    } else {
        fputs(check.outcome == CHECK_OVERLAP ? " overlap " : " uncovered ", stdout);
        print_name(instance, of_options, check.culprit);
    }
}

static void answer(const Instance *instance, const Question *question)
{
    const int *numbers = question->numbers;
    switch (question->kind) {
    case ASK_MATRIX:
    case ASK_SETS:
        print_rows(instance, question->kind == ASK_SETS);
        break;
    case ASK_OPTIONS:
        print_options(instance, numbers[0]);
        break;
    case ASK_EDGES:
        print_edges(instance);
        break;
    case ASK_TRANSPOSE:
        print_transpose(instance);
        break;
    case ASK_COVER:
        print_check(instance, false, model_check_cover(instance, numbers, question->count));
        break;
    case ASK_HIT:
        print_check(instance, true,
                    model_check_hitting_set(instance, numbers, question->count));
        break;
    }
}

int main(void)
{
    InputError error;
    Questions questions;
    char *text = input_read_all(stdin, DLX_MAX_BYTES, &error);
    bool ok = text != NULL && questions_parse(text, &questions, &error);
    free(text);
    if (!ok)
        return input_refuse(&error);
    dlx_warn(questions.dropped);
    for (int i = 0; i < questions.count; i++) {
        printf("%d:", i + 1);
        answer(&questions.instance, &questions.questions[i]);
        putchar('\n');
    }
    questions_free(&questions);
    return EXIT_SUCCESS;
}
