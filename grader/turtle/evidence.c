#include "turtle/evidence.h"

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

// A suspicion, with the exhibits that have been weighed so far.
typedef struct {
    Suspicion suspicion;
    List inputs;
    int in_favor;
    bool refuted;
    bool ran_on;
    const Trial *failure;
} Hearing;

bool turtle_trial_ended(const Trial *trial)
{
    Verdict verdict = trial->judgement.verdict;
    return verdict == VERDICT_AC || verdict == VERDICT_WA || verdict == VERDICT_PE;
}

static Evidence weigh_output(const Hearing *hearing, const Trial *trial, Exhibit *exhibit)
{
    InputError error;
    commands_parse(input_lines(trial->output), &exhibit->list, &error);
    exhibit->fails = trial->judgement.verdict != VERDICT_AC;
    exhibit->is_cut = !turtle_trial_ended(trial) || exhibit->list.count > EXHIBIT_COMMANDS;
    if (exhibit->list.count > EXHIBIT_COMMANDS)
        exhibit->list.count = EXHIBIT_COMMANDS;
    if (trial->judgement.verdict == VERDICT_PE || (exhibit->is_cut && exhibit->list.count == 0))
        return EVIDENCE_NONE;
    return hearing->suspicion.weigh(exhibit, hearing->suspicion.detail);
}

// Several exits and sealed cells trip programs up in ways of their own, so they are left out.
static void hear(Hearing *hearing, const Trial *trial)
{
    Exhibit exhibit = {0};
    InputError error;
    if (hearing->refuted || trial == NULL ||
        list_contains(&hearing->inputs, trial->test.input) ||
        !maze_parse(trial->test.input, &exhibit.maze, NULL, &error) ||
        exhibit.maze.rows * exhibit.maze.columns > EXHIBIT_CELLS ||
        maze_count(&exhibit.maze, CELL_EXIT) > 1 || maze_count(&exhibit.maze, CELL_SEALED) > 0)
        return;
    list_add(&hearing->inputs, trial->test.input);
    Evidence evidence = weigh_output(hearing, trial, &exhibit);
    hearing->refuted = evidence == EVIDENCE_AGAINST;
    hearing->in_favor += evidence == EVIDENCE_FOR;
    hearing->ran_on |= exhibit.is_cut && exhibit.fails;
    if (evidence == EVIDENCE_FOR && exhibit.fails && hearing->failure == NULL)
        hearing->failure = trial;
    commands_free(&exhibit.list);
}

bool turtle_convict(Probe *probe, Suspicion suspicion, Finding *finding)
{
    if (probe_named(probe, NULL) || probe_smallest(probe) == NULL)
        return false;
    Hearing hearing = {.suspicion = suspicion};
    hear(&hearing, probe_smallest(probe));
    for (size_t i = 0; i < probe_test_count(probe); i++)
        hear(&hearing, probe_test(probe, BUILD_PLAIN, i));
    for (size_t i = 0; i < COUNT_OF(questions) && !hearing.refuted; i++) {
        const Trial *trial = probe_run(probe, BUILD_PLAIN, questions[i]);
        hear(&hearing, trial);
        if (trial == NULL || trial->judgement.verdict == VERDICT_TLE)
            break;
    }
    list_free(&hearing.inputs);
    Verdict verdict = probe_smallest(probe)->judgement.verdict;
    bool accounts_for_failure =
        hearing.failure != NULL || (suspicion.may_run_on && hearing.ran_on) ||
        (suspicion.may_be_lucky && (verdict == VERDICT_WA || verdict == VERDICT_OLE));
    if (hearing.refuted || hearing.in_favor < ENOUGH_EVIDENCE || !accounts_for_failure)
        return false;
    finding->trial = hearing.failure;
    return true;
}
