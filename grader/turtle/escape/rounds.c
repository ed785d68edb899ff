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
    const Exhibit *exhibit;
    Habit habit;
    Maze map;      // Where the program looks for routes.
    Depths depths; // In that map.
    Ground ground; // How it moves turtles.
    int budget;
    bool dead_end[EXHIBIT_COMMANDS + 1]; // Where beliefs follow from the list alone.
} Reading;

// Whether the list has `route` at `at`, in the given spelling.
static bool has_spelled(const Commands *list, int at, const Commands *route, Spelling spelling)
{
    Direction due[EXHIBIT_CELLS];
    memcpy(due, route->items, (size_t)route->count * sizeof *due);
    turtle_respell(&(Commands){.items = due, .count = route->count}, spelling);
    return at + route->count <= list->count &&
           memcmp(due, list->items + at, (size_t)route->count * sizeof *due) == 0;
}

// Where a round for `cell` that begins at `at` ends, or 0 if the list has none there.
static int read_round(const Reading *reading, int at, Cell cell, Commands *route)
{
    const Commands *list = &reading->exhibit->list;
    route->count = reading->depths.at[cell.row][cell.column];
    int end = at + route->count;
    if (route->count <= 0 || end > list->count)
        return 0;
    memcpy(route->items, list->items + at, (size_t)route->count * sizeof *route->items);
    turtle_respell(route, reading->habit.spelling);
    if (turtle_progress(&reading->map, &reading->depths, cell, route->items, route->count) <
        route->count)
        return 0;
    // The last route need not be undone.
    if (reading->habit.undoing == SPELLING_RIGHT || end == list->count)
        return end;
    return has_spelled(list, end, route, reading->habit.undoing) ? end + route->count : 0;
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
    if (reading->habit.tracking == TRACKS_PRINTED)
        return true;
    for (int row = 0; row < reading->ground.rows; row++)
        if ((belief->waiting.rows[row] & ~belief->excused.rows[row]) != 0)
            return false;
    return true;
}

static bool read_from(Reading *reading, int at, const Belief *belief)
{
    const Exhibit *exhibit = reading->exhibit;
    if (exhibit->is_cut ? at >= CUT_LIST_COMMANDS : at == exhibit->list.count)
        return exhibit->is_cut || may_stop(reading, belief);
    if (reading->dead_end[at] || --reading->budget < 0)
        return false;
    Tracking tracking = reading->habit.tracking;
    for (int row = 0; row < reading->ground.rows; row++) {
        for (uint64_t bits = belief->waiting.rows[row]; bits != 0; bits &= bits - 1) {
            Cell cell = {row, __builtin_ctzll(bits)};
            Direction steps[EXHIBIT_CELLS];
            Commands route = {.items = steps};
            int end = read_round(reading, at, cell, &route);
            if (end == 0)
                continue;
            Belief next = *belief;
            if (tracking == TRACKS_NOTHING)
                cross_off(reading, cell, &route, &next);
            const Direction *moves =
                tracking == TRACKS_ROUTE ? steps : exhibit->list.items + at;
            for (int i = 0; tracking != TRACKS_NOTHING && i < route.count; i++)
                herd_push(&reading->ground, &next.waiting, moves[i]);
            if (read_from(reading, end, &next))
                return true;
        }
    }
    reading->dead_end[at] = tracking == TRACKS_PRINTED;
    return false;
}

Evidence turtle_read_as(const Exhibit *exhibit, Habit habit)
{
    const Maze *maze = &exhibit->maze;
    Reading reading = {exhibit, habit, habit.blind_routes ? maze_without_walls(maze) : *maze,
                       .ground = ground_of(maze), .budget = SEARCH_BUDGET};
    turtle_depths(&reading.map, &reading.depths);
    Belief belief = {.waiting = reading.ground.floor};
    if (habit.tracking == TRACKS_NOTHING) {
        // Some programs pass over a start whose turtle has got out in the meantime.
        Herd stranded = herd_stranded(&reading.ground, &exhibit->list);
        for (int row = 0; row < maze->rows; row++)
            belief.excused.rows[row] = ~stranded.rows[row];
    }
    for (int row = 0; habit.leaves_exits && row < maze->rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            herd_add(&reading.ground.floor, cell);
    if (read_from(&reading, 0, &belief))
        return EVIDENCE_FOR;
    return reading.budget < 0 ? EVIDENCE_NONE : EVIDENCE_AGAINST;
}

static Evidence weigh(const Exhibit *exhibit, const void *detail)
{
    if (exhibit->is_cut && exhibit->list.count < CUT_LIST_COMMANDS + 2 * EXHIBIT_CELLS)
        return EVIDENCE_NONE;
    Evidence evidence = turtle_read_as(exhibit, *(const Habit *)detail);
    if (evidence == EVIDENCE_FOR && turtle_read_as(exhibit, (Habit){0}) != EVIDENCE_AGAINST)
        return EVIDENCE_NONE;
    return evidence;
}

bool turtle_has_habit(Probe *probe, Habit habit, Finding *finding)
{
    // Only a program that sees the true effect of its list can keep finding it unfinished.
    Suspicion suspicion = {weigh, &habit, .may_run_on = habit.tracking == TRACKS_PRINTED,
                           .may_be_lucky = habit.tracking == TRACKS_NOTHING};
    return turtle_convict(probe, suspicion, finding);
}
