// The slips of a cover check. Each is proved by answers that equal a simulation of it.
#include "cover/model_answers.h"
#include "unit/mistake.h"

#include <string.h>

// Between them these meet each item no, one and two times, so no two slips answer alike.
static const char probe_input[] = "a b c | s\na\nb\nc\na b\nb c\na s\nc s\n"
                                  "cover: A B C\ncover: B C F\ncover: B C\ncover: A C\n"
                                  "cover: A B\ncover: A C D\ncover: D E\ncover: A C E\n"
                                  "cover: B F G\n";
static const char plain_input[] = "a b c\na\nb\nc\nb c\n"
                                  "cover: A B C\ncover: A B\ncover: B C\ncover: A C D\n";

static bool answers_as(Probe *probe, const char *input, ModelSlip slip)
{
    const Trial *trial = probe_run(probe, BUILD_PLAIN, input);
    Questions questions;
    InputError error;
    if (trial == NULL || !questions_parse(input, &questions, &error))
        return false;
    List due = model_answers(&questions, slip);
    List got = model_output_lines(trial->output);
    bool is_same = got.count == due.count;
    for (size_t i = 0; is_same && i < due.count; i++)
        is_same = strcmp(got.items[i], due.items[i]) == 0;
    list_free(&due);
    list_free(&got);
    questions_free(&questions);
    return is_same;
}

// `example` is the smallest input that shows the slip.
static bool slips(Probe *probe, Finding *finding, ModelSlip slip, const char *example)
{
    if (!answers_as(probe, probe_input, slip) || !answers_as(probe, plain_input, slip) ||
        !answers_as(probe, example, slip))
        return false;
    finding->trial = probe_run(probe, BUILD_PLAIN, example);
    return true;
}

static bool allows_overlap(Probe *probe, Finding *finding)
{
    return slips(probe, finding, SLIP_OVERLAP, "a\na\na\ncover: A B\n") ||
           slips(probe, finding, SLIP_SECONDARY_OVERLAP, "a b | s\na s\nb s\ncover: A B\n");
}

static bool allows_gap(Probe *probe, Finding *finding)
{
    return slips(probe, finding, SLIP_GAP, "a b\na\ncover: A\n") ||
           slips(probe, finding, SLIP_LAST_UNSEEN, "a b\na\ncover: A\n");
}

static bool needs_secondary(Probe *probe, Finding *finding)
{
    return slips(probe, finding, SLIP_SECONDARY_AS_PRIMARY, "a | s\na\ncover: A\n");
}

const Mistake model_overlap_allowed = {
    .id = "overlap-allowed",
    .problems = PROBLEMS(&cover_model),
    .rank = 10,
    .message = "Your check lets two of the options share an item. In an exact cover no item is "
               "covered twice, whether it is primary or secondary.",
    .lesson = "cover/1-model",
    .section = "Checking a cover",
    .detect = allows_overlap,
};

const Mistake model_item_uncovered = {
    .id = "item-uncovered",
    .problems = PROBLEMS(&cover_model),
    .rank = 11,
    .message = "Your check passes options that leave an item uncovered. Each primary item, the "
               "last one too, must be in one of them.",
    .lesson = "cover/1-model",
    .section = "Checking a cover",
    .detect = allows_gap,
};

const Mistake model_secondary_as_primary = {
    .id = "secondary-as-primary",
    .problems = PROBLEMS(&cover_model),
    .rank = 12,
    .message = "Your check demands that secondary items be covered. Only the items before the "
               "bar must be; those after it may stay unused.",
    .lesson = "cover/1-model",
    .section = "Checking a cover",
    .detect = needs_secondary,
};
