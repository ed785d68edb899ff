#include "turtle/repairs.h"

int turtle_time_respelled(const Maze *maze, const Commands *list, Spelling spelling)
{
    Commands respelled = {0};
    for (int i = 0; i < list->count; i++)
        commands_add(&respelled, list->items[i]);
    turtle_respell(&respelled, spelling);
    Ground ground = ground_of(maze);
    int time = herd_time_to_clear(&ground, &respelled);
    commands_free(&respelled);
    return time;
}

int turtle_count_repaired(Probe *probe, Repair *repair, const void *detail)
{
    int fitting = 0;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (trial == NULL || trial->judgement.verdict != VERDICT_WA)
            continue;
        Maze maze = maze_of(trial->test.input);
        Commands list = {0};
        InputError error;
        RepairOutcome outcome = commands_parse(input_lines(trial->output), &list, &error)
                                    ? repair(&maze, &list, detail)
                                    : REPAIR_FAILS;
        commands_free(&list);
        if (outcome == REPAIR_FAILS)
            return -1;
        fitting += outcome == REPAIR_FITS;
    }
    return fitting;
}

static RepairOutcome respell(const Maze *maze, const Commands *list, const void *spelling)
{
    int time = turtle_time_respelled(maze, list, *(const Spelling *)spelling);
    return time < 0 ? REPAIR_FAILS : time < list->count ? REPAIR_WORKS : REPAIR_FITS;
}

int turtle_count_respelled(Probe *probe, Spelling spelling)
{
    return turtle_count_repaired(probe, respell, &spelling);
}

bool turtle_routes_need_repair(Probe *probe, Leniency leniency, bool without_walls)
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
            maze = maze_without_walls(&maze);
        if (!turtle_routes_hold(&maze, trial->output, leniency))
            return false;
        repaired += trial->judgement.verdict != VERDICT_AC;
    }
    return repaired >= ENOUGH_EVIDENCE && !probe_named(probe, NULL);
}
