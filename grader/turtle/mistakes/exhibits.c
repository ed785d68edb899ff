#include "turtle/mistakes/exhibits.h"

#include "turtle/builder.h"

#include <stdlib.h>
#include <string.h>

enum {
    ENOUGH_EVIDENCE = 2
};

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

Maze turtle_without_walls(const Maze *maze)
{
    Maze room = *maze;
    for (int row = 0; row < maze->rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            for (Direction side = UP; side <= LEFT; side++)
                maze_set_wall(&room, cell, side, false);
    return room;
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

static bool works_respelled(const Maze *maze, const Commands *list, Spelling spelling)
{
    Commands respelled = {0};
    for (int i = 0; i < list->count; i++)
        commands_add(&respelled, list->items[i]);
    turtle_respell(respelled.items, respelled.count, spelling);
    Ground ground = ground_of(maze);
    bool works = herd_time_to_clear(&ground, &respelled) >= 0;
    commands_free(&respelled);
    return works;
}

static Evidence weigh_respelled(const Exhibit *exhibit, const void *spelling)
{
    if (exhibit->is_cut)
        return EVIDENCE_NONE;
    if (!works_respelled(&exhibit->maze, &exhibit->list, *(const Spelling *)spelling))
        return EVIDENCE_AGAINST;
    return exhibit->fails ? EVIDENCE_FOR : EVIDENCE_NONE;
}

bool turtle_lists_need_respelling(Probe *probe, Spelling spelling, Finding *finding)
{
    // On small mazes alone, a long list may work by luck however it is spelled.
    bool holds = true;
    for (size_t i = 0; holds && i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (trial == NULL || trial->judgement.verdict != VERDICT_WA)
            continue;
        Maze maze = maze_of(trial->test.input);
        Commands list = {0};
        InputError error;
        holds = commands_parse(input_lines(trial->output), &list, &error) &&
                works_respelled(&maze, &list, spelling);
        commands_free(&list);
    }
    return holds &&
           turtle_convict(probe, (Suspicion){.weigh = weigh_respelled, .detail = &spelling},
                          finding);
}

bool turtle_routes_need_repair(Probe *probe, Spelling spelling, bool without_walls)
{
    int repaired = 0;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (trial == NULL || !turtle_trial_ended(trial))
            continue;
        Maze maze = maze_of(trial->test.input);
        if (without_walls && maze_count(&maze, CELL_SEALED) > 0)
            continue;
        if (without_walls)
            maze = turtle_without_walls(&maze);
        if (!turtle_routes_hold(&maze, trial->output, spelling))
            return false;
        repaired += trial->judgement.verdict != VERDICT_AC;
    }
    return repaired >= ENOUGH_EVIDENCE && !probe_named(probe, NULL);
}

bool turtle_walk_says(Probe *probe, const char *input, int index, const char *word)
{
    const Trial *trial = probe_run(probe, BUILD_PLAIN, input);
    if (trial == NULL)
        return false;
    char *given = turtle_word_at(trial->output, index);
    bool says = strcmp(given, word) == 0;
    free(given);
    return says;
}
