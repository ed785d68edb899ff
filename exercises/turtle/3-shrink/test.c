#include "shrink.h"
#include "unit_test.h"

static const char hook[] = "o---o---o---o---o\n"
                           "|               |\n"
                           "o   o---o---o   o\n"
                           "|     G |       |\n"
                           "o---o---o   o---o\n"
                           "|               |\n"
                           "o---o---o---o---o\n";

// A maze, ready for its first round.
typedef struct {
    Maze maze;
    Distances distances;
    Crowd crowd;
} Scene;

static void set_scene(Scene *scene)
{
    scene->maze = maze_of(hook);
    measure_distances(&scene->maze, &scene->distances);
    crowd_fill(&scene->maze, &scene->crowd);
}

static bool holds(const Crowd *crowd, Cell cell)
{
    for (int i = 0; i < crowd->count; i++)
        if (cell_equals(crowd->cells[i], cell))
            return true;
    return false;
}

// Plays a round for `chosen`, with `before` already in the list, and checks the crowd after it.
static void expect_tracking(Cell chosen, const char *before)
{
    Scene scene;
    set_scene(&scene);
    Crowd due = scene.crowd;
    Commands commands = commands_of(before);
    int first_new = commands.count;
    rescue(&scene.maze, &scene.distances, chosen, &scene.crowd, &commands);
    int added = commands.count - first_new;
    for (int i = first_new; i < commands.count; i++)
        crowd_step(&scene.maze, &due, commands.items[i]);
    commands_free(&commands);

    EXPECT(added > 0, "rescue() of (%d, %d) added nothing to the list \"%s\".", chosen.row,
           chosen.column, before);
    for (int i = 0; i < due.count; i++)
        EXPECT(
            holds(&scene.crowd, due.cells[i]),
            "rescue() of (%d, %d) added %d commands to the list \"%s\". Those bring a turtle "
            "to (%d, %d), but your crowd lacks that cell, in\n%s",
            chosen.row, chosen.column, added, before, due.cells[i].row, due.cells[i].column,
            hook);
    EXPECT(scene.crowd.count == due.count,
           "After rescue() of (%d, %d) your crowd has %d cells, not %d, in\n%s", chosen.row,
           chosen.column, scene.crowd.count, due.count, hook);
}

static void expect_escape(const char *drawing)
{
    Maze maze = maze_of(drawing);
    Commands commands = {0};
    escape(&maze, &commands);
    Crowd starts;
    crowd_fill(&maze, &starts);
    for (int i = 0; i < starts.count; i++) {
        Cell start = starts.cells[i], end = walk(&maze, start, &commands);
        EXPECT(maze_kind(&maze, end) == CELL_EXIT,
               "The %d commands of escape() leave the turtle from (%d, %d) at (%d, %d), in\n%s",
               commands.count, start.row, start.column, end.row, end.column, drawing);
    }
    commands_free(&commands);
}

static void the_picked_turtle_is_in_the_crowd(void)
{
    Scene scene;
    set_scene(&scene);
    scene.crowd.cells[0] = (Cell){1, 3};
    scene.crowd.cells[1] = (Cell){0, 2};
    for (scene.crowd.count = 1; scene.crowd.count <= 2; scene.crowd.count++) {
        Cell picked = pick_turtle(&scene.crowd, &scene.distances);
        EXPECT(holds(&scene.crowd, picked), "pick_turtle() gave (%d, %d), but the crowd is %s.",
               picked.row, picked.column,
               scene.crowd.count == 1 ? "only (1, 3)" : "(1, 3) and (0, 2)");
    }
}

static void a_round_gets_the_chosen_turtle_out(void)
{
    Scene scene;
    set_scene(&scene);
    Cell chosen = {0, 2};
    Commands commands = {0};
    rescue(&scene.maze, &scene.distances, chosen, &scene.crowd, &commands);
    Cell end = walk(&scene.maze, chosen, &commands);
    int count = commands.count;
    commands_free(&commands);
    EXPECT(maze_kind(&scene.maze, end) == CELL_EXIT && count == 4,
           "rescue() of (0, 2) gave %d commands that take it to (%d, %d). LLDR is due, in\n%s",
           count, end.row, end.column, hook);
}

static void a_round_moves_the_whole_crowd(void)
{
    expect_tracking((Cell){0, 2}, "");
    expect_tracking((Cell){1, 3}, "");
}

static void a_round_obeys_only_its_own_commands(void)
{
    expect_tracking((Cell){1, 0}, "LLUU");
}

static void one_list_works_from_every_start(void)
{
    expect_escape("o---o---o---o\n|     G     |\no---o---o---o\n");
    expect_escape(hook);
}

static void any_exit_will_do(void)
{
    expect_escape("o---o---o---o---o\n"
                  "| G     |       |\n"
                  "o---o   o   o---o\n"
                  "|   |   |     G |\n"
                  "o---o---o---o---o\n");
    expect_escape("o---o\n| G |\no---o\n");
}

const UnitTest unit_tests[] = {UNIT_TEST(the_picked_turtle_is_in_the_crowd),
                               UNIT_TEST(a_round_gets_the_chosen_turtle_out),
                               UNIT_TEST(a_round_moves_the_whole_crowd),
                               UNIT_TEST(a_round_obeys_only_its_own_commands),
                               UNIT_TEST(one_list_works_from_every_start),
                               UNIT_TEST(any_exit_will_do),
                               {0}};
