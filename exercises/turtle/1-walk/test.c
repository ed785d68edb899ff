#include "../given/test_support.h"
#include "walk.h"

#define CORRIDOR                                                                               \
    "o---o---o---o---o---o\n"                                                                  \
    "|         G         |\n"                                                                  \
    "o---o---o---o---o---o\n"

#define SHAFT                                                                                  \
    "o---o\n"                                                                                  \
    "|   |\n"                                                                                  \
    "o   o\n"                                                                                  \
    "|   |\n"                                                                                  \
    "o   o\n"                                                                                  \
    "| G |\n"                                                                                  \
    "o---o\n"

static const Cell offsets[DIRECTION_COUNT] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

// Which of the three rules a step falls under.
typedef enum {
    THROUGH_A_GAP,
    INTO_A_WALL,
    FROM_AN_EXIT
} Rule;

static void expect_step(const char *drawing, Cell cell, Direction command, Rule rule)
{
    Maze maze = maze_of(drawing);
    Cell due = cell, given = step(&maze, cell, command);
    const char *reason = "A turtle on an exit is out, and no command moves it.";
    if (rule == INTO_A_WALL)
        reason = "There is a wall on that side, so the turtle stays. Is the wall looked for in "
                 "the cell that it is in, before it moves?";
    if (rule == THROUGH_A_GAP) {
        due = (Cell){cell.row + offsets[command].row, cell.column + offsets[command].column};
        reason =
            maze_kind(&maze, due) == CELL_EXIT
                ? "A turtle gets out by stepping onto the exit, and only then does it stay."
                : "There is no wall on that side of the cell that it is in, so the turtle goes "
                  "to the next cell that way.";
    }
    EXPECT(cell_equals(given, due),
           "step() from (%d, %d) with %c gave (%d, %d), not (%d, %d), in\n%s%s", cell.row,
           cell.column, direction_letter(command), given.row, given.column, due.row, due.column,
           drawing, reason);
}

static void expect_steps(const char *drawing, Rule rule)
{
    Maze maze = maze_of(drawing);
    for (int number = 0; number < maze.rows * maze.columns; number++) {
        Cell cell = cell_numbered(&maze, number);
        for (Direction command = UP; command <= LEFT; command++)
            if (rule == (maze_kind(&maze, cell) == CELL_EXIT   ? FROM_AN_EXIT
                         : maze_has_wall(&maze, cell, command) ? INTO_A_WALL
                                                               : THROUGH_A_GAP))
                expect_step(drawing, cell, command, rule);
    }
}

// Says what the usual wrong loops would have given, if one of them gives `end`.
static const char *walk_fault(const Maze *maze, Cell start, const Commands *list, Cell end)
{
    if (list->count == 0)
        return "With no commands, the turtle is where it started.";
    Cell all_but_last = start, all_but_first = start, until_bump = start, whole = start;
    bool bumped = false;
    for (int i = 0; i < list->count; i++) {
        Direction command = list->items[i];
        all_but_last = i + 1 < list->count ? step(maze, all_but_last, command) : all_but_last;
        all_but_first = i > 0 ? step(maze, all_but_first, command) : all_but_first;
        bumped |= maze_has_wall(maze, until_bump, command);
        until_bump = bumped ? until_bump : step(maze, until_bump, command);
        whole = step(maze, whole, command);
    }
    if (cell_equals(end, start))
        return "The turtle has not moved. Each step gives a new cell; is that kept, and "
               "returned?";
    if (cell_equals(end, step(maze, start, list->items[list->count - 1])))
        return "That is one step from the start. Does each step start where the last one "
               "ended?";
    if (cell_equals(end, step(maze, start, list->items[0])))
        return "That is where the first command alone leads. Might the loop end early, or use "
               "one command throughout?";
    if (cell_equals(end, until_bump))
        return "That is where it first bumps. After a bump, it obeys the next command.";
    if (cell_equals(end, all_but_last))
        return "That is where it is before the last command. The last index is count - 1.";
    if (cell_equals(end, all_but_first))
        return "That is where it ends without the first command, whose index is 0.";
    if (cell_equals(end, step(maze, whole, list->items[list->count])))
        return "That is where one more command, from past the end of the list, would lead. The "
               "last index is count - "
               "1.";
    return "Does it obey commands->items[i], for each i from 0 to count - 1?";
}

static void expect_walk(const char *drawing, Cell start, const char *letters, Cell due)
{
    Maze maze = maze_of(drawing);
    Commands list = commands_of(letters);
    commands_add(&list, RIGHT); // For a loop that goes past the end to find.
    list.count--;
    Cell end = walk(&maze, start, &list);
    EXPECT(cell_equals(end, due),
           "walk() from (%d, %d) with the list %s gave (%d, %d), not (%d, %d), in\n%s%s",
           start.row, start.column, commands_quote(&list).text, end.row, end.column, due.row,
           due.column, drawing, walk_fault(&maze, start, &list, end));
    commands_free(&list);
}

static int times_in(const Crowd *crowd, Cell cell)
{
    int times = 0;
    for (int i = 0; i < crowd->count && i < MAZE_CELL_LIMIT; i++)
        times += cell_equals(crowd->cells[i], cell);
    return times;
}

static void expect_filled(const char *drawing)
{
    Maze maze = maze_of(drawing);
    Crowd crowd = {.count = 1, .cells = {{-1, -1}}};
    crowd_fill(&maze, &crowd);
    EXPECT(crowd.count == 1 || !crowd_holds(&crowd, (Cell){-1, -1}),
           "crowd_fill() kept a cell that was in the crowd before. Does the count begin at 0?");
    for (int number = 0; number < maze.rows * maze.columns; number++) {
        Cell cell = cell_numbered(&maze, number);
        bool is_floor = maze_kind(&maze, cell) == CELL_FLOOR;
        EXPECT(crowd_holds(&crowd, cell) == is_floor, "crowd_fill() %s (%d, %d), in\n%s%s",
               is_floor ? "left out" : "put in", cell.row, cell.column, drawing,
               is_floor ? "Do the loops cover all rows and columns? Does each cell of the "
                          "floor get a new index, and crowd->count their number?"
               : maze_kind(&maze, cell) == CELL_EXIT
                   ? "No turtle starts on an exit. Take only cells of kind CELL_FLOOR."
                   : "That cell is sealed. Take only cells of kind CELL_FLOOR.");
    }
    EXPECT(crowd.count == maze_count(&maze, CELL_FLOOR),
           "crowd_fill() made the count %d, not %d, in\n%sIs each cell taken once, and do the "
           "loops stop before maze->rows and maze->columns?",
           crowd.count, maze_count(&maze, CELL_FLOOR), drawing);
}

// Why `cell` should be in the crowd after the step, or should not.
static const char *crowd_fault(const Maze *maze, Cell cell, int times, int arrivals)
{
    if (maze_kind(maze, cell) == CELL_EXIT)
        return "A turtle that steps onto an exit leaves the crowd in that same call.";
    if (arrivals == 0)
        return "No turtle lands there. Does each step exactly once, and is its new cell "
               "stored? Might dropping one skip the next?";
    if (times > 1)
        return "Turtles that land in one cell become one. Are they compared after the step, "
               "and does the new count start from 0?";
    return arrivals > 1 ? "Two turtles land there. Keep one of them."
                        : "A turtle lands there, and is lost. Drop it only if another has "
                          "already landed there in this call. If you mark cells, each needs a "
                          "mark of its own, and all start out clear.";
}

static void expect_crowd_step(const char *drawing, Crowd *crowd, Direction command)
{
    Maze maze = maze_of(drawing);
    Crowd landed = *crowd;
    char before[64] = "";
    for (int i = 0, length = 0; i < landed.count; i++) {
        length += snprintf(before + length, sizeof before - (size_t)length, " (%d, %d)",
                           crowd->cells[i].row, crowd->cells[i].column);
        landed.cells[i] = step(&maze, landed.cells[i], command);
    }
    crowd_step(&maze, crowd, command);
    int count = 0;
    for (int number = 0; number < maze.rows * maze.columns; number++)
        count += crowd_holds(&landed, cell_numbered(&maze, number)) &&
                 maze_kind(&maze, cell_numbered(&maze, number)) == CELL_FLOOR;
    const char *stale =
        crowd->count == landed.count && count < landed.count
            ? " The count has not fallen. Is it set to the number that you keep?"
            : "";
    for (int number = 0; number < maze.rows * maze.columns; number++) {
        Cell cell = cell_numbered(&maze, number);
        int times = times_in(crowd, cell), arrivals = times_in(&landed, cell);
        int due = arrivals > 0 && maze_kind(&maze, cell) == CELL_FLOOR;
        EXPECT(times == due, "crowd_step() with %c, of the crowd%s, %s (%d, %d)%s, in\n%s%s%s",
               direction_letter(command), before, times < due ? "leaves out" : "gives",
               cell.row, cell.column, times > 1 && due == 1 ? " more than once" : "", drawing,
               crowd_fault(&maze, cell, times, arrivals), stale);
    }
    EXPECT(crowd->count == count,
           "crowd_step() with %c, of the crowd%s, made the count %d, not %d, in\n%s",
           direction_letter(command), before, crowd->count, count, drawing);
}

// Tries every command on every crowd, in both orders, where turtles do or do not merge and
// leave.
static void expect_crowd_steps(const char *drawing, bool some_merge, bool some_leave)
{
    Maze maze = maze_of(drawing);
    int cells = maze.rows * maze.columns;
    for (int trial = 0; trial < 2 * DIRECTION_COUNT << cells; trial++) {
        Direction command = (Direction)(trial % DIRECTION_COUNT);
        int is_reversed = trial / DIRECTION_COUNT % 2, members = trial / DIRECTION_COUNT / 2;
        Crowd crowd = {0}, landed = {0};
        bool merges = false, leaves = false;
        for (int i = 0; i < cells; i++) {
            Cell cell = cell_numbered(&maze, is_reversed ? cells - 1 - i : i);
            if ((members >> i & 1) == 0 || maze_kind(&maze, cell) != CELL_FLOOR)
                continue;
            Cell next = step(&maze, cell, command);
            merges |= crowd_holds(&landed, next);
            leaves |= maze_kind(&maze, next) == CELL_EXIT;
            crowd.cells[crowd.count++] = cell;
            landed.cells[landed.count++] = next;
        }
        if (merges == some_merge && leaves == some_leave)
            expect_crowd_step(drawing, &crowd, command);
    }
}

static void a_cell_has_four_neighbors(void)
{
    static const char *const rules[DIRECTION_COUNT] = {
        "U lowers the row", "R raises the column", "D raises the row", "L lowers the column"};
    for (Direction direction = UP; direction <= LEFT; direction++) {
        Cell given = neighbor((Cell){2, 5}, direction);
        Cell due = {2 + offsets[direction].row, 5 + offsets[direction].column};
        EXPECT(cell_equals(given, due),
               "neighbor() of (2, 5) toward %c gave (%d, %d), not (%d, %d). %s by 1, and does "
               "nothing else. The directions go UP, RIGHT, DOWN, LEFT; in a switch, each needs "
               "its own break or return.",
               direction_letter(direction), given.row, given.column, due.row, due.column,
               rules[direction]);
    }
}

static void a_turtle_steps_through_a_gap(void)
{
    expect_steps(NOOK, THROUGH_A_GAP);
    expect_steps(HOOK, THROUGH_A_GAP);
}

static void a_wall_stops_a_turtle(void)
{
    expect_steps(NOOK, INTO_A_WALL);
    expect_steps(HOOK, INTO_A_WALL);
}

static void a_turtle_that_is_out_stays_out(void)
{
    expect_steps(CORRIDOR, FROM_AN_EXIT);
    expect_steps(SHAFT, FROM_AN_EXIT);
}

static void a_walk_obeys_every_command(void)
{
    // The usual wrong loops all end in different cells.
    expect_walk(HOOK, (Cell){0, 1}, "RRRDLD", (Cell){2, 2});
    expect_walk(NOOK, (Cell){0, 0}, "", (Cell){0, 0});
    expect_walk(NOOK, (Cell){0, 2}, "LDR", (Cell){1, 2});
    expect_walk(CORRIDOR, (Cell){0, 0}, "RRRLLL", (Cell){0, 2});
}

static void a_crowd_begins_as_the_whole_floor(void)
{
    expect_filled(NOOK);
    expect_filled(TWO_EXITS);
    expect_filled(SHAFT);
}

static void every_turtle_of_a_crowd_steps_once(void)
{
    expect_crowd_steps(NOOK, false, false);
}

static void turtles_that_meet_count_once(void)
{
    expect_crowd_steps(NOOK, true, false);
}

static void turtles_that_get_out_leave_the_crowd(void)
{
    expect_crowd_steps(NOOK, false, true);
    expect_crowd_steps(NOOK, true, true);
    expect_crowd_steps(CORRIDOR, false, true);
}

// A stub that returns a constant passes the first test of each pair.
COUNTS_WITH(a_wall_stops_a_turtle, a_turtle_steps_through_a_gap);
COUNTS_WITH(a_turtle_that_is_out_stays_out, a_turtle_steps_through_a_gap);
COUNTS_WITH(every_turtle_of_a_crowd_steps_once, a_turtle_steps_through_a_gap);

const UnitTest unit_tests[] = {UNIT_TEST(a_cell_has_four_neighbors),
                               UNIT_TEST(a_turtle_steps_through_a_gap),
                               UNIT_TEST(a_wall_stops_a_turtle),
                               UNIT_TEST(a_turtle_that_is_out_stays_out),
                               UNIT_TEST(a_walk_obeys_every_command),
                               UNIT_TEST(a_crowd_begins_as_the_whole_floor),
                               UNIT_TEST(every_turtle_of_a_crowd_steps_once),
                               UNIT_TEST(turtles_that_meet_count_once),
                               UNIT_TEST(turtles_that_get_out_leave_the_crowd),
                               {0}};
