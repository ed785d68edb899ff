#include "turtle/escape/rounds.h"

#include <string.h>

enum {
    SEARCH_BUDGET = 5000,
    CUT_LIST_COMMANDS = 200 // A list that runs on is read this far.
};

// What the program believes between two rounds.
typedef struct {
    Herd waiting; // The cells that it may pick.
    Herd excused; // If it tracks nothing: the starts that it has some reason to pass over.
} Belief;

typedef struct {
    const EscapeSample *sample;
    RoundsSlip slip;
    Maze map;      // Where the program looks for routes.
    Depths depths; // In that map.
    Ground ground; // How it moves turtles.
    int budget;
    bool dead_end[SAMPLE_COMMANDS + 1]; // Where beliefs follow from the list alone.
} Reading;

// Whether the list has `route` at `at`, in the given spelling.
static bool has_spelled(const Commands *list, int at, const Commands *route, Spelling spelling)
{
    Direction due[SAMPLE_CELLS];
    memcpy(due, route->items, (size_t)route->count * sizeof *due);
    turtle_respell(&(Commands){.items = due, .count = route->count}, spelling);
    return at + route->count <= list->count &&
           memcmp(due, list->items + at, (size_t)route->count * sizeof *due) == 0;
}

// Where a round for `cell` that begins at `at` ends, or 0 if the list has none there.
static int read_round(const Reading *reading, int at, Cell cell, Commands *route)
{
    const Commands *list = &reading->sample->list;
    route->count = reading->depths.at[cell.row][cell.column];
    int end = at + route->count;
    if (route->count <= 0 || end > list->count)
        return 0;
    memcpy(route->items, list->items + at, (size_t)route->count * sizeof *route->items);
    turtle_respell(route, reading->slip.spelling);
    if (turtle_progress(&reading->map, &reading->depths, cell, route->items, route->count) <
        route->count)
        return 0;
    // The last route need not be undone.
    if (reading->slip.undoing == SPELLING_RIGHT || end == list->count)
        return end;
    return has_spelled(list, end, route, reading->slip.undoing) ? end + route->count : 0;
}

// Some programs cross off the cells along a route, or the starts that the route alone saves.
static void cross_off(const Reading *reading, Cell cell, const Commands *route, Belief *belief)
{
    belief->waiting.rows[cell.row] &= ~((uint64_t)1 << cell.column);
    Herd unsaved = herd_stranded(&reading->ground, route);
    for (int row = 0; row < reading->ground.rows; row++)
        belief->excused.rows[row] |= ~unsaved.rows[row];
    for (int i = 0; i < route->count; i++) {
        cell = turtle_step(&reading->map, cell, route->items[i]);
        herd_add(&belief->excused, cell);
    }
}

static bool may_stop(const Reading *reading, const Belief *belief)
{
    if (reading->slip.tracking == TRACKS_PRINTED)
        return true;
    for (int row = 0; row < reading->ground.rows; row++)
        if ((belief->waiting.rows[row] & ~belief->excused.rows[row]) != 0)
            return false;
    return true;
}

static bool read_from(Reading *reading, int at, const Belief *belief)
{
    const EscapeSample *sample = reading->sample;
    if (sample->is_cut ? at >= CUT_LIST_COMMANDS : at == sample->list.count)
        return sample->is_cut || may_stop(reading, belief);
    if (reading->dead_end[at] || --reading->budget < 0)
        return false;
    Tracking tracking = reading->slip.tracking;
    for (int row = 0; row < reading->ground.rows; row++) {
        for (uint64_t bits = belief->waiting.rows[row]; bits != 0; bits &= bits - 1) {
            Cell cell = {row, __builtin_ctzll(bits)};
            Direction steps[SAMPLE_CELLS];
            Commands route = {.items = steps};
            int end = read_round(reading, at, cell, &route);
            if (end == 0)
                continue;
            Belief next = *belief;
            if (tracking == TRACKS_NOTHING)
                cross_off(reading, cell, &route, &next);
            const Direction *moves = tracking == TRACKS_ROUTE ? steps : sample->list.items + at;
            for (int i = 0; tracking != TRACKS_NOTHING && i < route.count; i++)
                herd_push(&reading->ground, &next.waiting, moves[i]);
            if (read_from(reading, end, &next))
                return true;
        }
    }
    reading->dead_end[at] = tracking == TRACKS_PRINTED;
    return false;
}

EscapeEvidence rounds_read_as(const EscapeSample *sample, RoundsSlip slip)
{
    const Maze *maze = &sample->maze;
    Reading reading = {sample, slip, slip.blind_routes ? maze_without_walls(maze) : *maze,
                       .ground = ground_of(maze), .budget = SEARCH_BUDGET};
    turtle_depths(&reading.map, &reading.depths);
    Belief belief = {.waiting = reading.ground.floor};
    if (slip.tracking == TRACKS_NOTHING) {
        // Some programs pass over a start whose turtle has got out in the meantime.
        Herd stranded = herd_stranded(&reading.ground, &sample->list);
        for (int row = 0; row < maze->rows; row++)
            belief.excused.rows[row] = ~stranded.rows[row];
    }
    for (int row = 0; slip.leaves_exits && row < maze->rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            herd_add(&reading.ground.floor, cell);
    if (read_from(&reading, 0, &belief))
        return EVIDENCE_FOR;
    return reading.budget < 0 ? EVIDENCE_NONE : EVIDENCE_AGAINST;
}

static EscapeEvidence weigh(const EscapeSample *sample, const void *detail)
{
    if (sample->is_cut && sample->list.count < CUT_LIST_COMMANDS + 2 * SAMPLE_CELLS)
        return EVIDENCE_NONE;
    EscapeEvidence evidence = rounds_read_as(sample, *(const RoundsSlip *)detail);
    if (evidence == EVIDENCE_FOR && rounds_read_as(sample, (RoundsSlip){0}) != EVIDENCE_AGAINST)
        return EVIDENCE_NONE;
    return evidence;
}

bool rounds_proves(Probe *probe, RoundsSlip slip, Finding *finding)
{
    // Only a program that sees the true effect of its list can keep finding it unfinished.
    Hypothesis hypothesis = {weigh, &slip, .may_run_on = slip.tracking == TRACKS_PRINTED,
                             .may_be_lucky = slip.tracking == TRACKS_NOTHING};
    return escape_proves(probe, hypothesis, finding);
}
