#include "unit_test.h"
#include "walk.h"

static const char nook[] = "o---o---o---o\n"
                           "|           |\n"
                           "o   o   o---o\n"
                           "|         G |\n"
                           "o---o---o---o\n";

static const char corridor[] = "o---o---o---o---o---o\n"
                               "|         G         |\n"
                               "o---o---o---o---o---o\n";

static void expect_walk(const char *drawing, Cell start, const char *letters, Cell due)
{
    Maze maze = maze_of(drawing);
    Commands commands = commands_of(letters);
    bool single = commands.count == 1;
    Cell end = single ? step(&maze, start, commands.items[0]) : walk(&maze, start, &commands);
    commands_free(&commands);
    EXPECT(cell_equals(end, due),
           "%s() from (%d, %d) with \"%s\" gave (%d, %d), not (%d, %d), in\n%s",
           single ? "step" : "walk", start.row, start.column, letters, end.row, end.column,
           due.row, due.column, drawing);
}

// `due` has a character for each cell, in row order: * if it is in the crowd, and . if not.
static void expect_crowd(const char *drawing, const char *letters, const char *due)
{
    Maze maze = maze_of(drawing);
    Crowd crowd = {.count = 1}; // crowd_fill() must not count on an empty crowd.
    crowd_fill(&maze, &crowd);
    Commands commands = commands_of(letters);
    for (int i = 0; i < commands.count; i++)
        crowd_step(&maze, &crowd, commands.items[i]);
    commands_free(&commands);

    int due_count = 0;
    for (int number = 0; due[number] != '\0'; number++) {
        Cell cell = {number / maze.columns, number % maze.columns};
        int times = 0, due_times = due[number] == '*';
        for (int i = 0; i < crowd.count && i < MAZE_CELL_LIMIT; i++)
            times += cell_equals(crowd.cells[i], cell);
        EXPECT(
            times == due_times,
            "After crowd_fill() and the commands \"%s\", the crowd holds (%d, %d) %d time%s, "
            "not %d, in\n%s",
            letters, cell.row, cell.column, times, times == 1 ? "" : "s", due_times, drawing);
        due_count += due_times;
    }
    EXPECT(crowd.count == due_count,
           "After crowd_fill() and the commands \"%s\", the count is %d, not %d, in\n%s",
           letters, crowd.count, due_count, drawing);
}

static void a_cell_has_four_neighbors(void)
{
    static const Cell due[DIRECTION_COUNT] = {{1, 5}, {2, 6}, {3, 5}, {2, 4}};
    for (Direction direction = UP; direction <= LEFT; direction++) {
        Cell given = neighbor((Cell){2, 5}, direction);
        EXPECT(cell_equals(given, due[direction]),
               "neighbor() of (2, 5) toward %c gave (%d, %d), not (%d, %d).",
               direction_letter(direction), given.row, given.column, due[direction].row,
               due[direction].column);
    }
}

static void a_turtle_steps_through_a_gap(void)
{
    expect_walk(nook, (Cell){0, 1}, "R", (Cell){0, 2});
    expect_walk(nook, (Cell){0, 1}, "D", (Cell){1, 1});
    expect_walk(nook, (Cell){0, 1}, "L", (Cell){0, 0});
    expect_walk(nook, (Cell){1, 1}, "U", (Cell){0, 1});
}

static void a_wall_stops_a_turtle(void)
{
    expect_walk(nook, (Cell){0, 2}, "L", (Cell){0, 1});
    expect_walk(nook, (Cell){0, 2}, "D", (Cell){0, 2});
    expect_walk(nook, (Cell){0, 2}, "R", (Cell){0, 2});
    expect_walk(nook, (Cell){0, 0}, "U", (Cell){0, 0});
    expect_walk(nook, (Cell){0, 0}, "L", (Cell){0, 0});
}

static void a_turtle_that_is_out_stays_out(void)
{
    expect_walk(corridor, (Cell){0, 1}, "R", (Cell){0, 2});
    expect_walk(corridor, (Cell){0, 2}, "R", (Cell){0, 2});
    expect_walk(corridor, (Cell){0, 2}, "L", (Cell){0, 2});
}

static void a_walk_obeys_every_command(void)
{
    expect_walk(nook, (Cell){0, 0}, "", (Cell){0, 0});
    expect_walk(nook, (Cell){0, 2}, "LDR", (Cell){1, 2});
    expect_walk(nook, (Cell){1, 0}, "LURRDL", (Cell){0, 1});
    expect_walk(corridor, (Cell){0, 0}, "RRRLLL", (Cell){0, 2});
}

static void a_crowd_begins_as_the_whole_floor(void)
{
    expect_crowd(nook, "", "*****.");
    expect_crowd("o---o---o---o---o\n|     G     |   |\no---o---o---o---o\n", "", "*.*.");
}

static void turtles_that_meet_count_once(void)
{
    expect_crowd(nook, "U", "***...");
    expect_crowd(nook, "L", "**.*..");
    expect_crowd(nook, "ULL", "*.....");
}

static void turtles_that_get_out_leave_the_crowd(void)
{
    expect_crowd(corridor, "R", ".*..*");
    expect_crowd(corridor, "RRL", "...*.");
    expect_crowd(corridor, "RRLL", ".....");
}

const UnitTest unit_tests[] = {UNIT_TEST(a_cell_has_four_neighbors),
                               UNIT_TEST(a_turtle_steps_through_a_gap),
                               UNIT_TEST(a_wall_stops_a_turtle),
                               UNIT_TEST(a_turtle_that_is_out_stays_out),
                               UNIT_TEST(a_walk_obeys_every_command),
                               UNIT_TEST(a_crowd_begins_as_the_whole_floor),
                               UNIT_TEST(turtles_that_meet_count_once),
                               UNIT_TEST(turtles_that_get_out_leave_the_crowd),
                               {0}};
