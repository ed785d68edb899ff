// The list is one turtle's way out.
#include "turtle/escape/evidence.h"

// Whether the turtle gets out on the last command, and is never in one cell twice.
static bool is_route_of(const EscapeSample *sample, Cell cell)
{
    Herd visited = {0};
    for (int i = 0; i < sample->list.count; i++) {
        herd_add(&visited, cell);
        cell = turtle_step(&sample->maze, cell, sample->list.items[i]);
        if (herd_has(&visited, cell))
            return false;
    }
    return maze_kind(&sample->maze, cell) == CELL_EXIT;
}

static EscapeEvidence weigh(const EscapeSample *sample, const void *detail)
{
    (void)detail;
    for (int row = 0; row < sample->maze.rows; row++)
        for (Cell cell = {row, 0}; cell.column < sample->maze.columns; cell.column++)
            if (is_route_of(sample, cell))
                return sample->fails && sample->list.count > 0 ? EVIDENCE_FOR : EVIDENCE_NONE;
    return EVIDENCE_AGAINST;
}

static bool detect(Probe *probe, Finding *finding)
{
    return escape_proves(probe, (Hypothesis){.weigh = weigh}, finding);
}

const Mistake escape_one_start = {
    .id = "one-start",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 10,
    .message =
        "Your list is the route from a single cell. The turtle may start in any cell, so "
        "the list must go on until no cell can hold it.",
    .lesson = "turtle/3-shrink",
    .section = "One list for every start",
    .detect = detect,
    .basis = BASIS_IDEA,
};
