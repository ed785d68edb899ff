// Proved when standard input makes no difference to the program, and the same words do once
// they are its arguments.
#include "engine/diagnosis/arguments.h"

#include "unit/evidence.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 6,
    LONGEST_ARGUMENT = 100,
    QUOTED_BYTES = 160
};

static Outcome run_with(const Probe *probe, const char *input, const List *arguments)
{
    return program_run(
        probe->exam->program,
        (RunOrder){.input = input, .arguments = arguments, .limits = probe_limits(probe)});
}

static bool are_alike(const Outcome *one, const Outcome *other)
{
    return one->report.ending == other->report.ending &&
           one->report.code == other->report.code &&
           strcmp(one->output.data, other->output.data) == 0 &&
           strcmp(one->errors.data, other->errors.data) == 0;
}

// It costs no run to see that most programs answer different inputs differently.
static bool tests_fail_alike(const Probe *probe)
{
    const Trial *smallest = probe_smallest(probe);
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *test = probe_test(probe, BUILD_PLAIN, i);
        if (test != NULL && strcmp(test->output, smallest->output) != 0)
            return false;
    }
    return trial_ended(smallest) || trial_is(smallest, VERDICT_RE);
}

// A program may insist on a certain number of arguments, so each number is tried.
static bool heeds_arguments(const Probe *probe, const char *input, const Outcome *without)
{
    List words = {0};
    bool heeds = false;
    while (!heeds && words.count < MOST_ARGUMENTS) {
        input += strspn(input, " \t\r\n");
        size_t length = strcspn(input, " \t\r\n");
        if (length == 0 || length > LONGEST_ARGUMENT)
            list_add(&words, "2");
        else
            list_addf(&words, "%.*s", (int)length, input);
        input += length;
        Outcome with = run_with(probe, "", &words);
        // Arguments move the stack, which changes garbage: so the change must be repeatable.
        if (!are_alike(&with, without) && with.report.ending == END_EXITED) {
            Outcome again = run_with(probe, "", &words);
            heeds = are_alike(&with, &again);
            outcome_free(&again);
        }
        outcome_free(&with);
    }
    list_free(&words);
    return heeds;
}

static bool has_own_main(const Snapshot *snapshot)
{
    for (size_t i = 0; i < snapshot->count; i++)
        if (snapshot->files[i].owner == OWNER_COURSE &&
            ends_with(snapshot->files[i].path, "/main.c"))
            return false;
    return true;
}

// The failure shows the output, and standard error only after an exit status other than 0.
static void quote(Finding *finding, const Outcome *outcome)
{
    const char *said = outcome->errors.data + strspn(outcome->errors.data, " \t\r\n");
    char *line = printable(said, strcspn(said, "\r\n"), QUOTED_BYTES);
    if (line[0] != '\0' && outcome_succeeded(outcome))
        finding_say(finding, "%s Given none, it prints: %s", finding->mistake->message, line);
    free(line);
}

static bool detect(Probe *probe, Finding *finding)
{
    const Trial *smallest = probe_smallest(probe);
    if (smallest == NULL || !has_own_main(probe->exam->program->snapshot) ||
        !exam_may_show(probe->exam, smallest->test.input) || !tests_fail_alike(probe))
        return false;
    Outcome fed = run_with(probe, smallest->test.input, NULL);
    Outcome unfed = run_with(probe, "", NULL);
    bool is_proved =
        are_alike(&fed, &unfed) && heeds_arguments(probe, smallest->test.input, &unfed);
    if (is_proved)
        quote(finding, &unfed);
    outcome_free(&unfed);
    outcome_free(&fed);
    return is_proved;
}

const Mistake *mistake_of_arguments(void)
{
    static const Mistake mistake = {
        .id = "reads-arguments",
        .message = "The program takes its input from command-line arguments. A judge passes "
                   "none: the input comes on standard input, where scanf reads it.",
        .lesson = "primer",
        .section = "Reading input",
        .detect = detect,
        .basis = BASIS_PROOF,
    };
    return &mistake;
}
