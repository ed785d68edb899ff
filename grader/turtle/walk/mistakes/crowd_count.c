// The crowd holds too many cells or too few, though each turtle steps rightly.
#include "turtle/walk/evidence.h"

// A slip is a sum of these.
enum {
    NEVER_MERGES = 1,
    NEVER_UNMARKS = 2,
    STARTS_ON_EXITS = 4,
    STARTS_SEALED = 8,
    DROPS_LATE = 16, // A turtle leaves on the command after the one that gets it out.
    NEVER_DROPS = 32
};

static void model(const Maze *maze, const Commands *list, int slip, List *words)
{
    Cell cells[MAZE_CELL_LIMIT];
    int count = 0;
    for (int number = 0; number < maze->rows * maze->columns; number++) {
        CellKind kind = maze_kind(maze, maze_cell(maze, number));
        if (kind == CELL_FLOOR ||
            (slip & (kind == CELL_EXIT ? STARTS_ON_EXITS : STARTS_SEALED)))
            cells[count++] = maze_cell(maze, number);
    }
    list_addf(words, "%d", count);
    Herd marks = {0};
    for (int i = 0; i < list->count; i++) {
        if (!(slip & NEVER_UNMARKS))
            marks = (Herd){0};
        int kept = 0;
        for (int j = 0; j < count; j++) {
            Cell next = turtle_step(maze, cells[j], list->items[i]);
            bool is_out = maze_kind(maze, slip & DROPS_LATE ? cells[j] : next) == CELL_EXIT;
            if ((is_out && !(slip & NEVER_DROPS)) ||
                (herd_has(&marks, next) && !(slip & NEVER_MERGES)))
                continue;
            herd_add(&marks, next);
            cells[kept++] = next;
        }
        count = kept;
        list_addf(words, "%d", count);
    }
}

static bool detect(Probe *probe, Finding *finding)
{
    return walk_proves(probe, WALK_COUNTS, model, finding->mistake->slip);
}

static bool counts_exits(Probe *probe, Finding *finding)
{
    static const int starts[] = {0, STARTS_ON_EXITS, STARTS_ON_EXITS | STARTS_SEALED};
    static const int drops[] = {0, DROPS_LATE, NEVER_DROPS};
    for (size_t i = 1; i < COUNT_OF(starts) * COUNT_OF(drops); i++) {
        int start = starts[i / COUNT_OF(drops)], drop = drops[i % COUNT_OF(drops)];
        if (!walk_proves(probe, WALK_COUNTS, model, start | drop))
            continue;
        return finding_say(
            finding, "Your crowd counts turtles on exits.%s%s",
            start != 0 ? " It must begin as just the cells of kind CELL_FLOOR." : "",
            drop != 0 ? " Look at the cell where each turtle lands, and drop the turtle "
                        "at once if that is an exit."
                      : "");
    }
    return false;
}

const Mistake walk_turtles_not_merged = {
    .id = "turtles-not-merged",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 80,
    .message = "Your crowd keeps two turtles that have landed in the same cell. It is a set of "
               "cells, so keep only the first to land in each.",
    .lesson = "turtle/1-walk",
    .section = "All the turtles at once",
    .detect = detect,
    .slip = NEVER_MERGES,
};

const Mistake walk_stale_marks = {
    .id = "stale-marks",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 80,
    .message =
        "Your crowd loses a turtle that lands where any turtle landed on an earlier command. "
        "Clear the marks of taken cells for each command; a static or global table keeps them.",
    .lesson = "turtle/1-walk",
    .section = "All the turtles at once",
    .detect = detect,
    .slip = NEVER_UNMARKS,
};

const Mistake walk_exit_in_crowd = {
    .id = "exit-in-crowd",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 80,
    .message = "Your crowd counts turtles on exits. Those are out, and no part of it.",
    .lesson = "turtle/1-walk",
    .section = "All the turtles at once",
    .detect = counts_exits,
};
