#include "turtle/escape/evidence.h"

// Each has one shortest route from every cell, bends in those routes, and an exit that turtles
// can walk past. Each marks a start, for programs that look for one.
static const char *const questions[] = {"o---o---o\n"
                                        "|       |\n"
                                        "o   o   o\n"
                                        "| S | G |\n"
                                        "o---o---o\n",

                                        "o---o---o---o\n"
                                        "|         G |\n"
                                        "o---o   o---o\n"
                                        "| S         |\n"
                                        "o---o---o---o\n",

                                        "o---o---o---o\n"
                                        "|   |       |\n"
                                        "o   o---o   o\n"
                                        "|     G     |\n"
                                        "o   o---o   o\n"
                                        "| S     |   |\n"
                                        "o---o---o---o\n",

                                        "o---o---o---o---o\n"
                                        "|               |\n"
                                        "o   o---o---o   o\n"
                                        "|     G |       |\n"
                                        "o---o---o   o---o\n"
                                        "| S             |\n"
                                        "o---o---o---o---o\n",

                                        "o---o---o---o---o\n"
                                        "|       |       |\n"
                                        "o   o   o   o   o\n"
                                        "|   |       |   |\n"
                                        "o   o---o---o   o\n"
                                        "|       |     G |\n"
                                        "o---o   o   o---o\n"
                                        "| S     |       |\n"
                                        "o---o---o---o---o\n",

                                        "o---o---o---o---o---o\n"
                                        "|           |       |\n"
                                        "o   o---o   o---o   o\n"
                                        "|   |       |       |\n"
                                        "o   o   o---o   o---o\n"
                                        "|   |     G         |\n"
                                        "o---o---o   o---o   o\n"
                                        "|       |   |       |\n"
                                        "o   o   o   o   o---o\n"
                                        "| S |       |       |\n"
                                        "o---o---o---o---o---o\n"};

// A hypothesis, with the samples that have been weighed so far.
typedef struct {
    Hypothesis hypothesis;
    List inputs;
    int in_favor;
    bool refuted;
    bool ran_on;
    const Trial *failure;
} Tally;

static EscapeEvidence weigh_output(const Tally *tally, const Trial *trial, EscapeSample *sample)
{
    InputError error;
    commands_parse(input_lines(trial->output), &sample->list, &error);
    sample->fails = trial->judgement.verdict != VERDICT_AC;
    sample->is_cut = !trial_ended(trial) || sample->list.count > SAMPLE_COMMANDS;
    if (sample->list.count > SAMPLE_COMMANDS)
        sample->list.count = SAMPLE_COMMANDS;
    if (trial->judgement.verdict == VERDICT_PE || (sample->is_cut && sample->list.count == 0))
        return EVIDENCE_NONE;
    return tally->hypothesis.weigh(sample, tally->hypothesis.detail);
}

// Several exits and sealed cells trip programs up in ways of their own, so they are left out.
static void weigh_trial(Tally *tally, const Trial *trial)
{
    EscapeSample sample = {0};
    InputError error;
    if (tally->refuted || trial == NULL || list_contains(&tally->inputs, trial->test.input) ||
        !maze_parse(trial->test.input, &sample.maze, NULL, &error) ||
        sample.maze.rows * sample.maze.columns > SAMPLE_CELLS ||
        maze_count(&sample.maze, CELL_EXIT) > 1 || maze_count(&sample.maze, CELL_SEALED) > 0)
        return;
    list_add(&tally->inputs, trial->test.input);
    EscapeEvidence evidence = weigh_output(tally, trial, &sample);
    tally->refuted = evidence == EVIDENCE_AGAINST;
    tally->in_favor += evidence == EVIDENCE_FOR;
    tally->ran_on |= sample.is_cut && sample.fails;
    if (evidence == EVIDENCE_FOR && sample.fails && tally->failure == NULL)
        tally->failure = trial;
    commands_free(&sample.list);
}

bool escape_proves(Probe *probe, Hypothesis hypothesis, Finding *finding)
{
    if (probe_named(probe, NULL) || probe_smallest(probe) == NULL)
        return false;
    Tally tally = {.hypothesis = hypothesis};
    weigh_trial(&tally, probe_smallest(probe));
    for (size_t i = 0; i < probe_test_count(probe); i++)
        weigh_trial(&tally, probe_test(probe, BUILD_PLAIN, i));
    for (size_t i = 0; i < COUNT_OF(questions) && !tally.refuted; i++) {
        const Trial *trial = probe_ask(probe, questions[i]);
        weigh_trial(&tally, trial);
        if (trial == NULL || trial->judgement.verdict == VERDICT_TLE)
            break;
    }
    list_free(&tally.inputs);
    Verdict verdict = probe_smallest(probe)->judgement.verdict;
    bool accounts_for_failure =
        tally.failure != NULL || (hypothesis.may_run_on && tally.ran_on) ||
        (hypothesis.may_be_lucky && (verdict == VERDICT_WA || verdict == VERDICT_OLE));
    if (tally.refuted || tally.in_favor < ENOUGH_EVIDENCE || !accounts_for_failure)
        return false;
    finding->trial = tally.failure;
    return true;
}
