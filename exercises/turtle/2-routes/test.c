#include "../given/test_support.h"
#include "routes.h"

#include <string.h>

// A maze, and a digit for each cell's distance in row order; # stands for NO_ROUTE.
typedef struct {
    const char *drawing;
    const char *digits;
} Example;

static const Example bend = {"o---o---o---o\n"
                             "|           |\n"
                             "o   o---o   o\n"
                             "|     G |   |\n"
                             "o---o---o---o\n",
                             "234105"};

static const Example ring = {"o---o---o---o\n"
                             "| G         |\n"
                             "o   o---o   o\n"
                             "|   |       |\n"
                             "o   o---o   o\n"
                             "|           |\n"
                             "o---o---o---o\n",
                             "012143234"};

static const Example two_exits = {"o---o---o---o---o---o---o\n"
                                  "| G                   G |\n"
                                  "o---o---o---o---o---o---o\n",
                                  "012210"};

static const Example tower = {"o---o---o\n"
                              "|       |\n"
                              "o   o   o\n"
                              "|   |   |\n"
                              "o   o   o\n"
                              "|     G |\n"
                              "o---o---o\n",
                              "322110"};

static const Example sealed = {"o---o---o---o---o\n"
                               "|       |     G |\n"
                               "o---o---o---o---o\n",
                               "##10"};

// From each of its four sides, the exit in the middle looks as near as those in the corners.
static const Example trap = {"o---o---o---o\n"
                             "| G         |\n"
                             "o   o---o   o\n"
                             "|   | G |   |\n"
                             "o   o---o   o\n"
                             "|         G |\n"
                             "o---o---o---o\n",
                             "012101210"};

static Distances due_distances(const Maze *maze, const char *digits)
{
    Distances due = {0};
    for (int number = 0; digits[number] != '\0'; number++) {
        Cell cell = cell_numbered(maze, number);
        due.at[cell.row][cell.column] = digits[number] == '#' ? NO_ROUTE : digits[number] - '0';
    }
    return due;
}

static int at(const Distances *distances, Cell cell)
{
    return distances->at[cell.row][cell.column];
}

// Whether `cell` has the number of a cell behind one of its inner walls, plus one.
static bool came_through_a_wall(const Maze *maze, const Distances *given, Cell cell)
{
    bool through_a_wall = false;
    for (Direction side = UP; side <= LEFT; side++) {
        Cell next = neighbor(cell, side);
        if (next.row < 0 || next.row >= maze->rows || next.column < 0 ||
            next.column >= maze->columns || at(given, next) != at(given, cell) - 1)
            continue;
        if (!maze_has_wall(maze, cell, side))
            return false;
        through_a_wall = true;
    }
    return through_a_wall;
}

// Why `cell` is wrong, when all the cells nearer to an exit are right.
static const char *distance_fault(const Maze *maze, const Distances *given, Cell cell, int due)
{
    int distance = at(given, cell);
    if (due == NO_ROUTE)
        return "A sealed cell keeps NO_ROUTE, which is -1.";
    if (due == 0 && distance == 2)
        return "An exit has the distance 0. Might the search number it again from its "
               "neighbor? Only NO_ROUTE means that a cell has no number.";
    if (due == 0)
        return "Every exit has the distance 0, and joins the queue before the search begins.";
    if (distance == NO_ROUTE && due == 1)
        return "That cell is next to an exit. Does the search try all four sides, and can it "
               "move off an exit, as a turtle cannot?";
    if (distance == NO_ROUTE)
        return "That cell has a way out. Does the search go on from each newly numbered cell, "
               "to all four sides, until none is left?";
    if (distance < due && came_through_a_wall(maze, given, cell))
        return "That number may have come through a wall. Is the wall looked for in the cell "
               "that the search comes from?";
    if (distance < due)
        return "No way out is that short. Does a new cell get the number of the one before it, "
               "plus one?";
    return "A shorter way exists. Are all four sides tried, and cells taken in the order that "
           "they were reached? Does each get the number of the one before it, plus one?";
}

static void expect_distances(Example example)
{
    Maze maze = maze_of(example.drawing);
    Distances given, due = due_distances(&maze, example.digits);
    memset(&given, 1, sizeof given); // Nothing says that the caller's table starts out clean.
    int unset = given.at[0][0], cells = maze.rows * maze.columns;
    measure_distances(&maze, &given);
    for (int number = 0; number < cells; number++) {
        Cell cell = cell_numbered(&maze, number);
        EXPECT(at(&given, cell) != unset,
               "measure_distances() did not set (%d, %d) in\n%sThe table comes full of "
               "rubbish. Is every row and column of the maze set to NO_ROUTE first?",
               cell.row, cell.column, example.drawing);
    }
    // Nearest first, since one wrong number spoils those behind it. Sealed cells come last.
    for (int wave = 0; wave <= cells; wave++) {
        int distance = wave < cells ? wave : NO_ROUTE;
        for (int number = 0; number < cells; number++) {
            Cell cell = cell_numbered(&maze, number);
            EXPECT(at(&due, cell) != distance || at(&given, cell) == distance,
                   "measure_distances() gave (%d, %d) the distance %d, not %d, in\n%s%s",
                   cell.row, cell.column, at(&given, cell), distance, example.drawing,
                   distance_fault(&maze, &given, cell, distance));
        }
    }
}

static void expect_ways_out(Example example)
{
    Maze maze = maze_of(example.drawing);
    Distances due = due_distances(&maze, example.digits);
    for (int number = 0; example.digits[number] != '\0'; number++) {
        Cell cell = cell_numbered(&maze, number);
        if (maze_kind(&maze, cell) != CELL_FLOOR)
            continue;
        Direction way = way_out(&maze, &due, cell);
        EXPECT(direction_letter(way) != '?',
               "way_out() from (%d, %d) gave %d, which is no command, in\n%s"
               "Does every path through it return one of UP to LEFT?",
               cell.row, cell.column, (int)way, example.drawing);
        Cell next = step(&maze, cell, way);
        EXPECT(!cell_equals(cell, next),
               "way_out() from (%d, %d) gave %c, which runs into a wall, in\n%sAre all four "
               "commands tried, and walls heeded? A bump leaves the distance the same, and "
               "only a smaller one will do.",
               cell.row, cell.column, direction_letter(way), example.drawing);
        EXPECT(
            at(&due, next) < at(&due, cell),
            "way_out() from (%d, %d) gave %c, which leads from distance %d to %d, in\n%sIt "
            "must lead to a smaller distance, and an exit's is 0. Are all four commands tried?",
            cell.row, cell.column, direction_letter(way), at(&due, cell), at(&due, next),
            example.drawing);
    }
}

static const char *route_fault(const char *before, const char *given, const char *due)
{
    size_t length = strlen(given);
    if (strncmp(given, before, strlen(before)) != 0)
        return "What was in the list must stay.";
    if (length < strlen(due) && strncmp(given, due, length) == 0)
        return "It stops short. Does it go on while the distance of the turtle's cell is above "
               "0?";
    if (strncmp(given, due, strlen(due)) == 0)
        return "It goes on after the exit. Does it stop as soon as the distance is 0?";
    return "Is each command chosen for the cell that the turtle is in now, added, and then "
           "obeyed?";
}

static void expect_appended(const char *before, Cell start, const char *due)
{
    Maze maze = maze_of(bend.drawing);
    Distances distances = due_distances(&maze, bend.digits);
    Commands list = commands_of(before);
    CommandsQuote old = commands_quote(&list);
    append_route(&maze, &distances, start, &list);
    CommandsQuote quote = commands_quote(&list);
    const char *given = list.count > 0 ? quote.text : "";
    commands_free(&list);
    EXPECT(strcmp(given, due) == 0,
           "append_route() from (%d, %d) turned the list %s into %s, and %s is due, in\n%s%s",
           start.row, start.column, old.text, quote.text, due[0] != '\0' ? due : "no command",
           bend.drawing, route_fault(before, given, due));
}

static void distances_go_around_walls(void)
{
    expect_distances(bend);
}

static void distances_take_the_short_way_round_a_loop(void)
{
    expect_distances(ring);
    expect_distances(tower);
}

static void the_nearest_exit_counts(void)
{
    expect_distances(two_exits);
    expect_distances(trap);
}

static void a_sealed_cell_has_no_route(void)
{
    expect_distances(sealed);
}

static void the_way_out_leads_one_step_nearer(void)
{
    expect_ways_out(bend);
    expect_ways_out(two_exits);
    expect_ways_out(tower);
}

static void the_way_out_is_never_through_a_wall(void)
{
    expect_ways_out(ring);
    expect_ways_out(trap);
}

static void a_route_runs_from_the_turtle_to_the_exit(void)
{
    expect_appended("", (Cell){1, 2}, "ULLDR");
    expect_appended("", (Cell){0, 0}, "DR");
    expect_appended("", (Cell){1, 1}, "");
}

static void a_route_goes_after_what_is_in_the_list(void)
{
    expect_appended("UUR", (Cell){0, 1}, "UURLDR");
}

const UnitTest unit_tests[] = {UNIT_TEST(distances_go_around_walls),
                               UNIT_TEST(distances_take_the_short_way_round_a_loop),
                               UNIT_TEST(the_nearest_exit_counts),
                               UNIT_TEST(a_sealed_cell_has_no_route),
                               UNIT_TEST(the_way_out_leads_one_step_nearer),
                               UNIT_TEST(the_way_out_is_never_through_a_wall),
                               UNIT_TEST(a_route_runs_from_the_turtle_to_the_exit),
                               UNIT_TEST(a_route_goes_after_what_is_in_the_list),
                               {0}};
