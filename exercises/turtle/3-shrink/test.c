#include "../given/test_support.h"
#include "shrink.h"

#include <string.h>

// A maze, ready for its first round.
typedef struct {
    Maze maze;
    Distances distances;
    Crowd crowd;
} Scene;

static void set_scene(Scene *scene)
{
    scene->maze = maze_of(HOOK);
    measure_distances(&scene->maze, &scene->distances);
    crowd_fill(&scene->maze, &scene->crowd);
}

// Whether `crowd` is the whole floor after the commands of `list` from `first` to before `end`.
static bool has_obeyed(const Crowd *crowd, const Commands *list, int first, int end)
{
    Scene scene;
    set_scene(&scene);
    for (int i = first; i < end; i++)
        crowd_step(&scene.maze, &scene.crowd, list->items[i]);
    bool is_same = crowd->count == scene.crowd.count;
    for (int i = 0; i < scene.crowd.count; i++)
        is_same &= crowd_holds(crowd, scene.crowd.cells[i]);
    return is_same;
}

static const char *tracking_fault(const Crowd *crowd, const Commands *list, int first_new)
{
    if (has_obeyed(crowd, list, 0, 0))
        return "The crowd has not moved. Do the new commands reach the crowd itself, and not a "
               "copy? They begin at the count that the list had before.";
    if (first_new > 0 && has_obeyed(crowd, list, 0, list->count))
        return "That is where the whole list would leave it. It has heard the old commands "
               "already: does it begin at the count that the list had before this round?";
    if (has_obeyed(crowd, list, first_new, list->count - 1))
        return "That is where they stand without the last command of the route.";
    if (has_obeyed(crowd, list, first_new + 1, list->count))
        return "That is where they stand without the first command of the route.";
    return "Does the whole crowd obey each new command once? That gets the chosen turtle out "
           "too, so none needs taking out by hand.";
}

// Plays a round for `chosen`, with `before` already in the list, and checks the crowd after it.
static void expect_tracking(Cell chosen, const char *before)
{
    Scene scene;
    set_scene(&scene);
    Commands list = commands_of(before);
    int first_new = list.count;
    CommandsQuote old = commands_quote(&list);
    rescue(&scene.maze, &scene.distances, chosen, &scene.crowd, &list);
    EXPECT(list.count == first_new + scene.distances.at[chosen.row][chosen.column] &&
               strncmp(commands_quote(&list).text, before, strlen(before)) == 0,
           "rescue() of (%d, %d) turned the list %s into %s, in\n%sIt must keep what is there, "
           "and add one route.",
           chosen.row, chosen.column, old.text, commands_quote(&list).text, HOOK);
    EXPECT(has_obeyed(&scene.crowd, &list, first_new, list.count),
           "rescue() of (%d, %d) turned the list %s into %s, but your crowd is not where the "
           "new commands leave the turtles of\n%s%s",
           chosen.row, chosen.column, old.text, commands_quote(&list).text, HOOK,
           tracking_fault(&scene.crowd, &list, first_new));
    commands_free(&list);
}

static void expect_escape(const char *drawing)
{
    Maze maze = maze_of(drawing);
    Commands list = {0};
    escape(&maze, &list);
    expect_list_works("escape()", drawing, &list,
                      "Does each round pick afresh from the crowd, and do rounds go on until "
                      "its count is 0?");
    commands_free(&list);
}

static void the_picked_turtle_is_in_the_crowd(void)
{
    static const Cell cells[] = {{1, 0}, {1, 3}, {0, 2}};
    static const char *const names[] = {"only (1, 0)", "(1, 0) and (1, 3)",
                                        "(1, 0), (1, 3) and (0, 2)"};
    Scene scene;
    set_scene(&scene);
    for (int count = 1; count <= 3; count++) {
        scene.crowd.count = count;
        scene.crowd.cells[count - 1] = cells[count - 1];
        scene.crowd.cells[count] = (Cell){2, 0}; // The farthest cell, left over from earlier.
        Cell picked = pick_turtle(&scene.crowd, &scene.distances);
        EXPECT(
            crowd_holds(&scene.crowd, picked),
            "pick_turtle() gave (%d, %d), but the crowd is %s. Return one of crowd->cells, "
            "with an index below crowd->count. If you look for the best, start from cells[0].",
            picked.row, picked.column, names[count - 1]);
    }
    scene.crowd.count = 1;
    scene.crowd.cells[0] = cells[1];
    Cell picked = pick_turtle(&scene.crowd, &scene.distances);
    EXPECT(cell_equals(picked, cells[1]),
           "pick_turtle() gave (%d, %d), but the crowd is only (1, 3). Return one of "
           "crowd->cells.",
           picked.row, picked.column);
}

static void a_round_gets_the_chosen_turtle_out(void)
{
    Scene scene;
    set_scene(&scene);
    Commands list = {0};
    rescue(&scene.maze, &scene.distances, (Cell){0, 2}, &scene.crowd, &list);
    EXPECT(strcmp(commands_quote(&list).text, "LLDR") == 0,
           "rescue() of (0, 2) gave the list %s, and LLDR is due, in\n%sIs the route of the "
           "chosen cell appended, once, to the list that you are given?",
           commands_quote(&list).text, HOOK);
    commands_free(&list);
}

static void a_round_moves_the_whole_crowd(void)
{
    expect_tracking((Cell){0, 2}, "");
    expect_tracking((Cell){1, 3}, "");
    expect_tracking((Cell){1, 0}, "");
}

static void a_round_obeys_only_its_own_commands(void)
{
    expect_tracking((Cell){1, 0}, "LLUU");
    expect_tracking((Cell){0, 2}, "DR");
}

static void one_list_works_from_every_start(void)
{
    expect_escape("o---o---o---o\n|     G     |\no---o---o---o\n");
    expect_escape(NOOK);
    expect_escape(HOOK);
    expect_escape(
        "o---o---o\n|       |\no   o   o\n| G     |\no   o   o\n|   |   |\no---o---o\n");
}

static void any_exit_will_do(void)
{
    expect_escape(TWO_EXITS);
    expect_escape("o---o\n| G |\no---o\n");
}

const UnitTest unit_tests[] = {UNIT_TEST(the_picked_turtle_is_in_the_crowd),
                               UNIT_TEST(a_round_gets_the_chosen_turtle_out),
                               UNIT_TEST(a_round_moves_the_whole_crowd),
                               UNIT_TEST(a_round_obeys_only_its_own_commands),
                               UNIT_TEST(one_list_works_from_every_start),
                               UNIT_TEST(any_exit_will_do),
                               {0}};
