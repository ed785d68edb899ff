#include "cover/model/answers.h"

#include "base/text.h"

static bool holds(const Instance *instance, int option, int item)
{
    for (int entry = instance->starts[option]; entry < instance->starts[option + 1]; entry++)
        if (instance->entries[entry] == item)
            return true;
    return false;
}

static void add_name(Text *line, const Instance *instance, bool is_option, int number)
{
    OptionLabel label = instance_option_label(number);
    text_add(line, is_option ? label.text : instance->names[number]);
}

// Appends the items of an option, or the options of an item.
static void add_set(Text *line, const Instance *instance, bool of_options, int owner)
{
    const char *gap = "";
    text_add(line, " {");
    for (int i = 0; i < (of_options ? instance->option_count : instance->item_count); i++) {
        if (of_options ? holds(instance, i, owner) : holds(instance, owner, i)) {
            text_add(line, gap);
            add_name(line, instance, of_options, i);
            gap = " ";
        }
    }
    text_add(line, "}");
}

static void add_row(Text *line, const Instance *instance, QuestionKind kind, int row)
{
    if (kind == ASK_SETS) {
        add_set(line, instance, false, row);
    } else if (kind == ASK_MATRIX) {
        text_add(line, " ");
        for (int item = 0; item < instance->item_count; item++)
            text_add(line, holds(instance, row, item) ? "1" : "0");
    } else {
        OptionLabel label = instance_option_label(row);
        for (int entry = instance->starts[row]; entry < instance->starts[row + 1]; entry++)
            text_addf(line, " %s-%s", label.text, instance->names[instance->entries[entry]]);
    }
}

int model_times_met(const Instance *instance, const Question *question, int target)
{
    int times = 0;
    for (int i = 0; i < question->count; i++)
        times += question->kind == ASK_COVER ? holds(instance, question->numbers[i], target)
                                             : holds(instance, target, question->numbers[i]);
    return times;
}

typedef enum {
    FAULT_NONE,
    FAULT_OVERLAP,
    FAULT_GAP
} Fault;

// What a check with this slip finds at the target.
static Fault fault_at(const Instance *instance, const Question *question, int target,
                      ModelSlip slip)
{
    bool is_primary = question->kind == ASK_HIT || target < instance->primary_count;
    bool may_repeat = slip == SLIP_OVERLAP || (slip == SLIP_SECONDARY_OVERLAP && !is_primary);
    bool is_needed = slip != SLIP_GAP && (is_primary || slip == SLIP_SECONDARY_AS_PRIMARY);
    int times = model_times_met(instance, question, target);
    if (times > 1 && !may_repeat)
        return FAULT_OVERLAP;
    return times == 0 && is_needed ? FAULT_GAP : FAULT_NONE;
}

// Whether a check with this slip reports a later fault in place of an earlier one.
static bool prefers(ModelSlip slip, Fault later, Fault earlier)
{
    return slip == SLIP_LAST_CULPRIT ||
           (slip == SLIP_OVERLAPS_FIRST && later == FAULT_OVERLAP && earlier == FAULT_GAP) ||
           (slip == SLIP_GAPS_FIRST && later == FAULT_GAP && earlier == FAULT_OVERLAP);
}

static void add_check(Text *line, const Instance *instance, const Question *question,
                      ModelSlip slip)
{
    bool is_hit = question->kind == ASK_HIT;
    int count = is_hit ? instance->option_count : instance->item_count;
    Fault reported = FAULT_NONE;
    int culprit = 0;
    for (int target = 0; target < count - (slip == SLIP_LAST_UNSEEN); target++) {
        Fault fault = fault_at(instance, question, target, slip);
        if (fault != FAULT_NONE && (reported == FAULT_NONE || prefers(slip, fault, reported))) {
            reported = fault;
            culprit = target;
        }
    }
    if (reported == FAULT_NONE) {
        text_add(line, " exact");
    } else {
        text_add(line, reported == FAULT_OVERLAP ? " overlap " : " uncovered ");
        add_name(line, instance, is_hit, culprit);
    }
}

List model_answers(const Questions *questions, ModelSlip slip)
{
    const Instance *instance = &questions->instance;
    List lines = {0};
    for (int i = 0; i < questions->count; i++) {
        const Question *question = &questions->questions[i];
        Text line = {0};
        text_addf(&line, "%d:", i + 1);
        if (question->kind == ASK_COVER || question->kind == ASK_HIT)
            add_check(&line, instance, question, slip);
        else if (question->kind == ASK_OPTIONS)
            add_set(&line, instance, true, question->numbers[0]);
        else if (question->kind == ASK_TRANSPOSE)
            for (int item = 0; item < instance->item_count; item++)
                add_set(&line, instance, true, item);
        else
            for (int row = 0; row < instance->option_count; row++)
                add_row(&line, instance, question->kind, row);
        list_adopt(&lines, text_take(&line));
    }
    return lines;
}

List model_output_lines(const char *output)
{
    List lines = {0};
    InputLines rest = input_lines(output);
    // One line more than there can be questions is enough to show that there are too many.
    for (InputLine line; lines.count <= QUESTIONS_MAX_COUNT && input_next_line(&rest, &line);) {
        Text words = {0};
        for (InputLine word; input_next_word(&line, "", &word);) {
            text_add(&words, words.length > 0 ? " " : "");
            text_add_bytes(&words, word.start, word.length);
        }
        if (words.data != NULL)
            list_adopt(&lines, text_take(&words));
    }
    return lines;
}
