#include "turtle/escape/repairs.h"

int escape_time_respelled(const Maze *maze, const Commands *list, Spelling spelling)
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

int escape_count_repaired(Probe *probe, Repair *repair, const void *detail)
{
    int fitting = 0;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (!trial_is(trial, VERDICT_WA))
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
    int time = escape_time_respelled(maze, list, *(const Spelling *)spelling);
    return time < 0 ? REPAIR_FAILS : time < list->count ? REPAIR_WORKS : REPAIR_FITS;
}

int escape_count_respelled(Probe *probe, Spelling spelling)
{
    return escape_count_repaired(probe, respell, &spelling);
}
