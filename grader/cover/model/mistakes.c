// The slips of stage cover/1. Each is proved by answers that equal a simulation of it.
#include "base/text.h"
#include "cover/model/answers.h"
#include "unit/evidence.h"

#include <stdlib.h>

// Between them these meet each item no, one and two times, so no two slips answer alike.
static const char probe_input[] = "a b c | s\na\nb\nc\na b\nb c\na s\nc s\n"
                                  "cover: A B C\ncover: B C F\ncover: B C\ncover: A C\n"
                                  "cover: A B\ncover: A C D\ncover: D E\ncover: A C E\n"
                                  "cover: B F G\n";
static const char plain_input[] = "a b c\na\nb\nc\nb c\n"
                                  "cover: A B C\ncover: A B\ncover: B C\ncover: A C D\n";

// Whether the program answers `input` as a check with this slip answers `understood`.
static bool answers_as_if(Probe *probe, const char *input, const char *understood,
                          ModelSlip slip)
{
    const Trial *trial = probe_ask(probe, input);
    Questions questions;
    InputError error;
    if (trial == NULL || !questions_parse(understood, &questions, &error))
        return false;
    List due = model_answers(&questions, slip);
    List got = model_output_lines(trial->output);
    bool is_same = got.count == due.count && model_first_difference(&due, &got) == due.count;
    list_free(&due);
    list_free(&got);
    questions_free(&questions);
    return is_same;
}

static bool answers_as(Probe *probe, const char *input, ModelSlip slip)
{
    return answers_as_if(probe, input, input, slip);
}

// `example` is the smallest input that shows the slip.
static bool proves(Probe *probe, Finding *finding, ModelSlip slip, const char *example)
{
    return answers_as(probe, probe_input, slip) && answers_as(probe, plain_input, slip) &&
           answers_as(probe, example, slip) && finding_show(finding, probe_ask(probe, example));
}

static bool allows_overlap(Probe *probe, Finding *finding)
{
    return proves(probe, finding, SLIP_OVERLAP, "a\na\na\ncover: A B\n") ||
           proves(probe, finding, SLIP_SECONDARY_OVERLAP, "a b | s\na s\nb s\ncover: A B\n");
}

static bool allows_gap(Probe *probe, Finding *finding)
{
    return proves(probe, finding, SLIP_GAP, "a b\na\ncover: A\n") ||
           proves(probe, finding, SLIP_LAST_UNSEEN, "a b\na\ncover: A\n");
}

static bool needs_secondary(Probe *probe, Finding *finding)
{
    return proves(probe, finding, SLIP_SECONDARY_AS_PRIMARY, "a | s\na\ncover: A\n");
}

static bool blames_another(Probe *probe, Finding *finding)
{
    return proves(probe, finding, SLIP_OVERLAPS_FIRST, "a b\nb\nb\ncover: A B\n") ||
           proves(probe, finding, SLIP_GAPS_FIRST, "a b\na\na\ncover: A B\n") ||
           proves(probe, finding, SLIP_LAST_CULPRIT, "a b c\nb\ncover: A\n");
}

// Whether the program answers about an input as if it were another; it fails on the first.
static bool misreads(Probe *probe, Finding *finding, const char *input, const char *understood)
{
    finding->trial = probe_ask(probe, input);
    return answers_as_if(probe, input, understood, SLIP_NONE);
}

// An option of k items is taken to hold the first k.
static bool takes_places_for_items(Probe *probe, Finding *finding)
{
    static const char *const questions[] = {
        "matrix:", "options: a\noptions: b\noptions: c\noptions: d",
        "edges:", "cover: A\ncover: B\ncover: C\ncover: A B"};
    bool found = false;
    for (size_t i = 0; !found && i < COUNT_OF(questions); i++) {
        char *input = format("a b c d\nc d\nb\nb c d\n%s\n", questions[i]);
        char *understood = format("a b c d\na b\na\na b c\n%s\n", questions[i]);
        found = misreads(probe, finding, input, understood);
        free(input);
        free(understood);
    }
    return found;
}

// A choice of k options is taken to be the first k.
static bool takes_places_for_options(Probe *probe, Finding *finding)
{
    return misreads(
               probe, finding,
               "a b c\na\nb\nc\na b\nb c\ncover: E\ncover: C D\ncover: C D E\ncover: B C D E\n",
               "a b c\na\nb\nc\na b\nb c\ncover: A\ncover: A B\ncover: A B C\ncover: A B C "
               "D\n") &&
           misreads(probe, finding, "a b\na\na b\ncover: B\n", "a b\na\na b\ncover: A\n");
}

const Mistake model_position_for_item = {
    .id = "position-for-item",
    .problems = PROBLEMS(&cover_model),
    .rank = 5,
    .message = "You answer as if an option of three items held the items 0, 1 and 2, whichever "
               "it really holds. A loop over an option counts its places: the item in place i "
               "is option.items[i], not i.",
    .lesson = "cover/1-model",
    .section = "An instance in C",
    .detect = takes_places_for_items,
};

const Mistake model_position_for_option = {
    .id = "position-for-option",
    .problems = PROBLEMS(&cover_model),
    .rank = 6,
    .message = "Your check looks at the first options of the instance, whichever were chosen. "
               "The chosen ones are options[0], options[1] and so on, not 0, 1 and so on.",
    .lesson = "cover/1-model",
    .section = "An instance in C",
    .detect = takes_places_for_options,
};

const Mistake model_wrong_culprit = {
    .id = "wrong-culprit",
    .problems = PROBLEMS(&cover_model),
    .rank = 13,
    .message = "Your check finds a real fault, but not the first. The lowest item at fault "
               "decides, whether it has a gap or an overlap. Look for both in one pass over "
               "the items, and stop at the first.",
    .lesson = "cover/1-model",
    .section = "Checking a cover",
    .detect = blames_another,
};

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
