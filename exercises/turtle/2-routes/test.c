#include "routes.h"
#include "unit_test.h"

#include <string.h>

// A maze, and a digit for each cell's distance in row order; # stands for NO_ROUTE.
typedef struct {
    const char *drawing;
    const char *digits;
} Example;

static const Example hook = {"o---o---o---o\n"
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

static const Example sealed = {"o---o---o---o---o\n"
                               "|       |     G |\n"
                               "o---o---o---o---o\n",
                               "##10"};

static Cell cell_at(const Maze *maze, int number)
{
    return (Cell){number / maze->columns, number % maze->columns};
}

static Distances due_distances(const Maze *maze, const char *digits)
{
    Distances due = {0};
    for (int number = 0; digits[number] != '\0'; number++) {
        Cell cell = cell_at(maze, number);
        due.at[cell.row][cell.column] = digits[number] == '#' ? NO_ROUTE : digits[number] - '0';
    }
    return due;
}

static void expect_distances(Example example)
{
    Maze maze = maze_of(example.drawing);
    Distances given, due = due_distances(&maze, example.digits);
    memset(&given, 1, sizeof given); // Nothing says that the caller's table starts out clean.
    int unset = given.at[0][0];
    measure_distances(&maze, &given);
    for (int number = 0; example.digits[number] != '\0'; number++) {
        Cell cell = cell_at(&maze, number);
        int distance = given.at[cell.row][cell.column], wanted = due.at[cell.row][cell.column];
        EXPECT(distance != unset,
               "measure_distances() did not set (%d, %d), which is due %d, in\n%s", cell.row,
               cell.column, wanted, example.drawing);
        EXPECT(distance == wanted,
               "measure_distances() gave (%d, %d) the distance %d, not %d, in\n%s", cell.row,
               cell.column, distance, wanted, example.drawing);
    }
}

static void expect_ways_out(Example example)
{
    Maze maze = maze_of(example.drawing);
    Distances due = due_distances(&maze, example.digits);
    for (int number = 0; example.digits[number] != '\0'; number++) {
        Cell cell = cell_at(&maze, number);
        if (maze_kind(&maze, cell) != CELL_FLOOR)
            continue;
        Direction way = way_out(&maze, &due, cell);
        Cell next = direction_letter(way) != '?' ? step(&maze, cell, way) : cell;
        EXPECT(due.at[next.row][next.column] < due.at[cell.row][cell.column],
               "way_out() from (%d, %d) gave %c, which %s, in\n%s", cell.row, cell.column,
               direction_letter(way),
               cell_equals(cell, next) ? "runs into a wall" : "leads no nearer to an exit",
               example.drawing);
    }
}

static void expect_appended(const char *before, Cell start, const char *due)
{
    Maze maze = maze_of(hook.drawing);
    Distances distances = due_distances(&maze, hook.digits);
    Commands commands = commands_of(before);
    append_route(&maze, &distances, start, &commands);
    char given[32] = {0};
    for (int i = 0; i < commands.count && i + 1 < (int)sizeof given; i++)
        given[i] = direction_letter(commands.items[i]);
    commands_free(&commands);
    EXPECT(
        strcmp(given, due) == 0,
        "append_route() from (%d, %d) turned the list \"%s\" into \"%s\", not \"%s\", in\n%s",
        start.row, start.column, before, given, due, hook.drawing);
}

static void distances_go_around_walls(void)
{
    expect_distances(hook);
}

static void distances_take_the_short_way_round_a_loop(void)
{
    expect_distances(ring);
}

static void the_nearest_exit_counts(void)
{
    expect_distances(two_exits);
}

static void a_sealed_cell_has_no_route(void)
{
    expect_distances(sealed);
}

static void the_way_out_leads_one_step_nearer(void)
{
    expect_ways_out(hook);
    expect_ways_out(ring);
    expect_ways_out(two_exits);
}

static void a_route_runs_from_the_turtle_to_the_exit(void)
{
    expect_appended("", (Cell){0, 0}, "DR");
    expect_appended("", (Cell){1, 2}, "ULLDR");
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
                               UNIT_TEST(a_route_runs_from_the_turtle_to_the_exit),
                               UNIT_TEST(a_route_goes_after_what_is_in_the_list),
                               {0}};
